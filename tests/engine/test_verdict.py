"""What the lab concludes, when it declines to, and the side matches that it rests on."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from engine.bots import BOTS
from engine.formats.options import rules_of
from engine.model.state import State
from engine.rules.turns import DECISION_PHASES, apply, chance_move
from engine.simulation.counts import TURN_ORDER
from engine.simulation.earnings import EFFECTS, Effect
from engine.simulation.plan import Plan
from engine.simulation.play import play_match
from engine.simulation.results import Results
from engine.simulation.side_matches import deducing, hasty, one_look
from engine.simulation.statistics import A, Statistics
from engine.simulation.verdict import is_untried, verdict
from engine.view import view_of
from game.words import i18n, lab_text, verdict_text
from tools.false_flags import equal_rules, pool_of

RANDOM = Plan(("random",) * 3, 60)


@pytest.fixture(scope="module")
def pool():
    return pool_of(RANDOM)


def made_up(plan, counts_of, matches=200):
    """Results of matches whose counts are planted."""
    tally, rng = Statistics(), Random(1)
    for _ in range(matches):
        tally.add(*(Counter(matches=1, cases=5) + Counter(counts_of(rng, side)) for side in (0, 1)))
    return Results(plan, tally)


@pytest.mark.parametrize("alike", [0, 0.8])
def test_equal_rules_are_told_apart_in_at_most_one_run_of_twenty(pool, alike):
    rng = Random(1)
    runs = [equal_rules(RANDOM, pool, 30, alike, rng) for _ in range(60)]
    assert sum(bool(run.clear_differences) for run in runs) <= 3
    changes = [[run.difference(name) for name in run.figures] for run in runs[:20]]
    assert sum(any(change and change.excludes_zero for change in run) for run in changes) > 5, "uncorrected"


def test_a_real_difference_is_found_and_named():
    plan = replace(RANDOM, versus=rules_of(["rounds-4"]))
    results = made_up(plan, lambda rng, side: {"rounds": 15 + 5 * side})
    assert list(results.clear_differences) == ["length.rounds"]
    answer, reasons = verdict_text.comparison(results)
    assert answer == "The game plays differently." and reasons.endswith("Rounds a case: from 3.00 to 4.00")


def test_headlines_go_by_size_and_a_slight_difference_is_none():
    def counts(rng, side, looks):
        inspections = rng.randint(3, 5) + looks * side
        return {"rounds": 15 + side * (rng.random() < 0.2), "actions": 45, "actions.inspect": inspections}

    plan = replace(RANDOM, versus=rules_of(["no-aids"]))
    results = made_up(plan, lambda rng, side: counts(rng, side, 4))
    assert list(results.clear_differences) == ["actions.inspect", "length.rounds"]
    _, reasons = verdict_text.comparison(results)
    assert reasons.count("·") == 1 and "Inspect" in reasons
    assert "much the same" in verdict_text.comparison(made_up(plan, lambda rng, side: {"rounds": 15 + side}))[0]


@pytest.mark.parametrize(
    ("options", "share", "more", "answer"),
    [
        ("no-cop-hidden", 0.01, {}, "You can cut it."),
        ("no-cop-hidden", 0.038, {}, "It seems that you can cut it."),
        ("no-cop-hidden", 0.1, {}, "You can cut it, at a small loss."),
        ("no-cop-hidden", 0.3, {}, "You should keep it: it decides many cases."),
        ("no-cop-hidden", 0.01, {"endings.no_effect": 1}, "You can cut it."),
        ("no-cop-hidden", 0.01, {"rounds": 5}, "This cut changes how the game plays."),
        ("no-cop-hidden no-butler-hidden", 0.01, {}, "You can cut them."),
        ("no-cop-hidden no-butler-hidden", 0.1, {}, "You should keep some: they decide many cases."),
        ("no-cop-aid", 0, {}, "These bots cannot tell: they make little use of what you cut."),
        (
            "no-cop-aid no-butler-hidden",
            0,
            {},
            "You can cut 1 of them; these bots cannot judge the other.",
        ),
        ("no-cop-aid no-butler-hidden", 0.1, {}, "You can cut 1 at a small loss; these bots cannot judge the other."),
        ("no-cop-hidden target-12", 0.01, {}, "The game plays much the same."),
        ("no-cop-hidden target-12", 0.3, {}, "The game plays differently."),
    ],
)
def test_a_cut_is_answered_by_the_size_of_what_is_lost(options, share, more, answer):
    def counts(rng, side):
        cut = [card for card, name in ((2, "butler"), (7, "cop")) if f"{name}-hidden" in options]
        decided = {f"hidden_decides.{card}": sum(rng.random() < share for _ in range(5)) for card in cut}
        usual = {"judged_cases": 5, "rounds": 15, "endings.no_effect": 1, "held.7": 2}
        return Counter(usual) + Counter(more if side else decided)

    results = made_up(replace(RANDOM, versus=rules_of(options.split())), counts)
    told, reasons = verdict_text.comparison(results)
    assert told == answer
    assert ("did not test deducing" in reasons) == ("Nothing else" in reasons)
    assert ("Not judged: the aid of the Suspended Cop." in reasons) == ("cannot judge the other" in told)
    if options in ("no-cop-hidden", "no-cop-hidden target-12"):
        assert lab_text.of_side("hidden_decides.7", results, A) in reasons and "saves 19 of" in reasons


@pytest.mark.parametrize(("language", "page"), [("en", "balance.md"), ("zh", "balance.zh.md")])
def test_the_manual_gives_the_words_that_the_lab_counts(language, page, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    text = (Path(__file__).parents[2] / "docs" / page).read_text(encoding="utf-8").replace("**", "")
    for effect in EFFECTS:
        assert f"| {lab_text.effect_name(effect)} | {lab_text.cost(effect, RANDOM)} |" in text


def test_every_figure_has_a_name_of_its_own():
    results = Results(Plan(("rookie", "chief", "chief"), 1, side_matches=True), Statistics())
    names = [lab_text.full_label(name, results.plan) for group in results.groups.values() for name in group]
    assert len(set(names)) == len(names) > 90


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ((9, 8, 23), "The third seat runs away with the game"),
        ((19, 15, 15), "The opener has the edge, by +0."),
        ((10, 16, 16), "The opener is at a disadvantage, of -1."),
        ((15, 15, 15), "The seats are nearly even"),
    ],
)
def test_the_seat_that_stands_out_is_named(points, words):
    def counts(rng, _):
        seats = {f"seat_points.{seat}": own + rng.randint(0, 1) for seat, own in zip(TURN_ORDER, points, strict=True)}
        return seats | {"points": sum(seats.values())}

    assert words in verdict_text.answers(made_up(RANDOM, counts), A)["seats"]


@pytest.mark.parametrize(
    ("gain", "noise", "matches", "answer"),
    [
        (5, 2, 200, "more"),
        (-5, 2, 200, "less"),
        (0, 2, 200, "little"),
        (0, 15, 20, "unsure"),
        (5, 2, 19, "unsure"),
    ],
)
def test_the_openers_gain(gain, noise, matches, answer):
    def counts(rng, _):
        opener = 20 + gain + rng.randint(-noise, noise)
        return {"seat_points.opener": opener, "seat_points.second": 25, "seat_points.third": 15}

    results = made_up(RANDOM, counts, matches)
    assert verdict(results, A).opener.answer == answer


def test_investigating_is_judged_by_the_lead_over_the_rivals():
    def counts(rng, _):
        # The same points every way, but the rivals score less against free play and more after a look.
        rivals = {"free": 20, "deducing": 26, "hasty": 30, "one_look": 35}
        found = {f"{name}.rival_points": points + rng.randint(-2, 2) for name, points in rivals.items()}
        return found | {f"{name}.{what}": count for name in rivals for what, count in (("points", 15), ("cases", 5))}

    results, short = (made_up(replace(RANDOM, side_matches=True), counts, matches) for matches in (200, 10))
    assert verdict_text.answers(results, A)["deducing"].startswith("Deducing pays: investigating first earns +0.")
    assert verdict_text.answers(short, A)["deducing"].startswith("It seems that deducing pays: ")
    found = verdict(results, A)
    assert found.investigating[1:] == ("more", pytest.approx(1, abs=0.05))
    assert found.deducing[1:] == ("more", pytest.approx(0.4, abs=0.05))
    assert found.spoiling.value == pytest.approx(found.investigating.value - found.deducing.value)
    assert found.one_look[1:] == ("less", pytest.approx(-0.5, abs=0.05))


@pytest.mark.parametrize(("gain", "words"), [(0, "Now +0.2"), (8, "Deducing pays: ")])
def test_a_verdict_changes_only_with_its_figure(gain, words):
    def counts(rng, side):
        rivals = {"deducing": 28 - gain * side + rng.randint(-5, 4), "hasty": 30}
        found = {f"{name}.rival_points": points for name, points in rivals.items()}
        return found | {f"{name}.{what}": count for name in rivals for what, count in (("points", 15), ("cases", 5))}

    results = made_up(replace(RANDOM, side_matches=True, versus=rules_of(["rounds-5"])), counts)
    assert verdict_text.answers(results, 1)["deducing"].startswith(words)


def test_what_was_not_measured_is_not_guessed():
    results = made_up(RANDOM, lambda *_: {})
    found, told = verdict(results, A), verdict_text.answers(results, A)
    assert found.skill.answer == found.investigating.answer == found.deducing.answer == "unmeasured"
    assert told["skill"] == told["deducing"] == told["effects"] == ""


def test_skill_is_the_strongest_bots_share_if_there_is_one():
    results = made_up(Plan(("rookie", "chief", "sleuth"), 200), lambda rng, _: {"wins.2": int(rng.random() < 0.6)})
    assert verdict(results, A).skill[:2] == ("wins.2", "more")
    assert "against Rookie and Sleuth" in verdict_text.answers(results, A)["skill"]


def test_an_effect_is_idle_only_if_it_is_in_play_and_clearly_rare():
    def counts(rng, _):
        return {"matters.1": 1, "matters.2": int(rng.random() < 0.25), "judged_cases": 5, "aid_decides.1": 1}

    results = made_up(replace(RANDOM, rules=rules_of(["no-cop-hidden", "no-cop-aid"])), counts, 400)
    assert verdict_text.answers(results, A)["effects"].startswith("In this run, 15 of the 16 effects change the")
    found = verdict(results, A)
    assert found.hidden_effects == ((3, 4, 5, 6, 8, 9), (2,), (1,))
    assert found.aids == ((2, 3, 4, 5, 6, 8, 9), (), (1,))


def test_an_aid_that_is_played_only_as_an_ordinary_action_is_not_judged():
    used = {"judged_cases": 5, "held.1": 2, "aid_used.1": 1, "held.9": 2, "aid_used.9": 1, "aid_decides.9": 1}
    results = made_up(RANDOM, lambda *_: used)
    assert is_untried(results, Effect("aid", 1), A) and not is_untried(results, Effect("aid", 9), A)


def test_a_switched_off_aid_shows_no_figure():
    results = made_up(replace(RANDOM, rules=rules_of(["no-cop-aid"])), lambda *_: {"held.7": 2, "judged_cases": 5})
    assert {lab_text.of_side(name, results, A) for name in ("aid_used.7", "aid_decides.7")} == {"switched off"}
    assert list(results.ranking)[-1] == ("aid", 7)


def test_the_seats_of_identical_bots_are_pooled(pool):
    tally = equal_rules(RANDOM, pool, 30, 0, Random(1)).tally
    assert "wins" not in Results(RANDOM, Statistics()).groups
    assert Results(Plan(("rookie", "chief", "rookie"), 30), tally).groups["wins"] == ("wins.2", "pooled_wins.1+3")
    pooled = tally.estimate("pooled_wins.1+3")
    assert pooled.value == pytest.approx((tally.estimate("wins.1").value + tally.estimate("wins.3").value) / 2)
    assert pooled.interval[0] < pooled.value < pooled.interval[1] <= 0.5


def investigations_with_a_bet_open(habit, name, rules, cases):
    state, rng = State(0, rules), Random(2)
    while state.case < cases:
        if state.phase not in DECISION_PHASES:
            apply(state, chance_move(state, rng))
            continue
        view = view_of(state, state.seat)
        move = habit(BOTS[name], view, rng)
        assert move in view.legal
        if move.verb in ("inspect", "interrogate") and any(other.verb == "bet" for other in view.legal):
            yield view, move
        apply(state, move)


@pytest.mark.parametrize("name", ["random", "rookie", "constable", "sleuth", "chief"])
@pytest.mark.parametrize("habit", [hasty, one_look])
def test_a_side_match_forbids_investigating_while_a_bet_is_open(name, habit):
    made = investigations_with_a_bet_open(habit, name, RANDOM.rules, 2)
    investigations = [(view.round, move.verb) for view, move in made]
    assert investigations == ([(1, "inspect")] * 3 if habit is one_look else [])


@pytest.mark.parametrize("name", ["random", "rookie", "constable", "chief"])
def test_deducing_investigates_but_leaves_rivals_bets_alone_while_a_bet_is_open(name):
    investigated = 0
    for view, move in investigations_with_a_bet_open(deducing, name, rules_of(["rounds-5", "target-40"]), 4):
        investigated += 1
        assert move.verb == "inspect" or all(die.seat == view.seat for die in view.cards[move.target(view.row)].dice)
    assert investigated


def test_a_chief_that_may_only_bet_finds_a_bet_when_its_policy_offers_none():
    plan = Plan(("chief",) * 3, 29, rules=rules_of(["bet-cap-14", "first-bonus-0"]), side_matches=True)
    tally = Statistics()
    play_match(plan, 28, tally)
    assert all(tally.totals[A, f"{name}.cases"] for name in ("hasty", "one_look", "yardstick"))
