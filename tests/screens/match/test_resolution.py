from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import median

import pygame
import pytest

from engine.analysis.finished_case import closing, turnings
from engine.analysis.resolution_steps import resolution_steps
from engine.analysis.suspense import deciding_turn
from engine.analysis.why import why_of
from engine.bots import BOTS
from engine.formats.notation import WrittenPosition
from engine.formats.options import rules_of
from engine.match import Match
from engine.model import events as e
from engine.model.moves import random_deal
from engine.view import index_of
from game.board.layout import Regions
from game.board.playback import Playback
from game.board.resolution_text import lines_of
from game.board.spotlight import spot_at
from game.board.stage import die_centre, die_size
from game.match.flow import Showing
from game.screens.match.table import TableScene
from game.storage.settings import Settings
from game.ui.geometry import Box, centred_box
from game.words import i18n
from game.words.i18n import t
from game.words.why_text import why_lines
from tests.support.engine import dealt, public_steps, random_match, scripted

ROW = "(3) (6) (9) [5] (4) (7)"
MOVES = "inspect 2, bet 6 6, bet 6 2; bet 4 2, bet 1 1, bet 2 4; inspect 1, inspect 3, inspect 1"
SLOW = {"reduced_motion": False}


def watching(launch, row=ROW, hands="2 1 8", moves=MOVES, options=(), **settings):
    player = launch(**settings)
    player.load(dealt(row, hands, moves, options=options))
    assert not player.take_turn()
    return player


def test_one_card_at_a_time_is_held_up_clear_of_the_labels_and_scores_wait_for_the_verdict(launch):
    player, lines, held = watching(launch), set(), []
    playback, stage = player.scene.board.playback, Regions(player.canvas.area).stage
    while playback.view.murderer is None:
        assert [seat.score for seat in playback.settled.seats] == [0, 0, 0]
        assert not player.sees("%") and not player.sees("Why")
        lines.add(player.scene.resolution.lines()[:2])
        cards = {id: card.box for id, card in player.controls.items() if id.startswith("card.")}
        for id, box in cards.items():
            if box.h > stage.card_height + 1:
                held.append(id)
                assert box.top >= cards[f"card.{playback.view.victim}"].top - 1
        player.wait(0.05)
    assert list(dict.fromkeys(held)) == [
        f"card.{event.token}" for event, _ in playback.steps if isinstance(event, e.TurnedOver)
    ]
    (quote,) = {said for said, rule in lines if rule == "Assistant (9), on the wrong side. Face-down cards swap sides."}
    assert quote.strip("“”") in [t(f"voices.fires.9.{line}") for line in (1, 2, 3)]
    assert playback.view.viewer is None and not {"cards", "log", "reference.1"} & set(player.controls)


def test_a_paused_step_gives_its_reason(launch):
    player = watching(launch, reduced_motion=False)
    player.click("playback.step")
    player.wait(1)
    assert player.sees("The victim is male, so the left goes first: card C is the Assistant (9).")


def test_the_drumroll_goes_to_the_card_that_decides_and_not_to_the_last(launch):
    """Once the Medium has fired and the most backed card has lined up, the cards that remain change nothing."""
    moves = "bet 5 6, bet 5 6, inspect 1; inspect 2, bet 1 4, inspect 2; inspect 3, inspect 3, inspect 6"
    player = watching(launch, "(2) (3) (8) [5] (6) (7)", "1 4 9", moves, **SLOW)
    playback, drummed = player.scene.board.playback, set()
    while playback.view.murderer is None:
        if player.sees("It all hangs on this card"):
            drummed.add(playback.index)
        player.wait(0.05)
    turns = turnings(playback.steps)
    assert drummed == {deciding_turn(playback.steps).start} != {turns[-1].start}
    assert player.sounds.count("drumroll") == 1


def test_once_the_result_is_plain_the_verdict_comes_within_five_seconds(report):
    """By the playback's own clock, at normal speed."""
    lengths = []
    for seed in range(300):
        steps = public_steps(random_match(seed, options=["no-aids", "rounds-1", "bet-cap-6"] * (seed % 2), cases=1))
        turn = deciding_turn(steps)
        playback, frames = Playback(steps, turn[-1] if turn else closing(steps), pace="staged"), 0
        while playback.settled.murderer is None:
            playback.update(1 / 60, Settings(), lambda sound: None)
            frames += 1
        lengths.append(frames / 60)
    report(f"From a plain result to the verdict: median {median(lengths):.1f} s, longest {max(lengths):.1f} s")
    assert max(lengths) <= 5


def test_every_die_that_leaves_or_returns_and_every_payment_is_said():
    names, kinds = ("Ada", "Bo", "Cy"), set()
    for seed in range(400):
        steps = public_steps(random_match(seed, options=["no-aids", "rounds-1"], cases=1))
        playback, first = Playback(steps, pace="staged"), closing(steps)
        for index in range(first + 1, index_of(steps, e.Verdict)):
            playback.seek(index)
            before, (event, view), said = playback.before, playback.step, lines_of(playback, first, names).rule
            for token in set(before.row) ^ set(view.row):
                for seat, bet in view.cards[token].dice:
                    assert f"{names[seat]}'s {bet}" in said
                    kinds.add(type(event))
            for name, was, now in zip(names, before.seats, view.seats, strict=True):
                if now.score != was.score:
                    assert f"{name} {now.score - was.score}" in said
                    kinds.add(type(event))
    assert kinds == {e.Covered, e.Snapped, e.Removed, e.LinedUp, e.PaidOut}


@pytest.mark.parametrize("count", range(1, 6))
@pytest.mark.parametrize("raised", [False, True])
def test_removed_cards_and_their_dice_keep_apart(count, raised):
    view, stage = dealt(ROW, "2 1 8").view(None), Regions(Box(0, 0, 1280, 800)).stage
    removed = (0, 1, 2, 4, 5)[:count]
    stage = stage.with_pile_raised(count) if raised else stage
    poses, boxes = stage.poses(replace(view, row=(3,), removed=removed)), []
    for pose in (poses[token] for token in removed):
        dice = [centred_box(die_centre(stage, pose, index, 3), die_size(stage, pose)) for index in range(3)]
        boxes.append(pose.box.unionall(dice))
    assert all(stage.pile.inflate(8, 2).contains(box) for box in boxes)
    assert not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_it_ends_on_a_confession_and_why_and_keeps_its_buttons_out_of_the_band(launch):
    player = watching(launch)
    player.click("playback.skip")
    assert any(player.sees(t(f"voices.confesses.7.{line}")) for line in (1, 2, 3, 4))
    assert player.sees("Assistant swapped the sides"), player.texts
    assert player.sees("Nobody had looked at the murderer (F). Cy had seen the Assistant (9).")
    regions, canvas = Regions(player.canvas.area), player.canvas
    assert not [id for id, control in player.controls.items() if control.box.colliderect(regions.band)]
    assert not [drawn.text for drawn in canvas.drawn_text if drawn.rect.colliderect(canvas.rect(regions.line))]
    for id in ("back", "pause", "step", "skip"):
        player.point(f"playback.{id}")
        tip = player.canvas.drawn_text[-1].rect
        assert not any(tip.colliderect(canvas.rect(player.controls[id].box)) for id in ("review", "next", "moment"))


@pytest.mark.parametrize("moves", [MOVES, MOVES.removesuffix("inspect 1") + "interrogate 3"])
def test_one_press_replays_the_moment_and_comes_back(launch, moves):
    player = watching(launch, moves=moves, **SLOW)
    playback, shown = player.scene.board.playback, []
    player.click("playback.skip", "moment")
    while not playback.at_end:
        shown.append(playback.index)
        player.wait(0.05)
    moment = player.scene.resolution.why.moment
    assert list(dict.fromkeys(shown)) == [moment.start - 1, *moment]
    assert player.sees("Why") and str(player.scene.controls.focused.id) == "next"
    player.click("moment")
    assert playback.excerpt
    player.click("moment")
    assert playback.at_end


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_why_is_at_most_three_short_lines(language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", language)
    for seed in range(300):
        steps = public_steps(random_match(seed, options=["rounds-1", "bet-cap-6"] * (seed % 2), cases=1))
        lines = why_lines(why_of(steps), ("Ada", "Bo", "Cy"))
        assert 1 <= len(lines) <= 3 and "skull" in [line.icon for line in lines]
        assert all(len(line.words) <= (115 if language == "en" else 55) for line in lines), lines


@pytest.mark.parametrize(
    ("position", "options", "said"),
    [
        (
            "3 1 (8) (9) [4] (2)",
            [],
            "The Assistant swapped the sides. Otherwise the Medium would have fired and decided it.",
        ),
        (
            "3 1 (7) [4] (2) 6",
            ["no-hidden-effects"],
            "The Suspended Cop and the Butler were removed from the wrong side.",
        ),
    ],
)
def test_why_names_what_the_final_row_cannot_show(position, options, said):
    steps = resolution_steps(WrittenPosition.parse(position).to_state(rules_of(options)))
    assert why_lines(why_of(steps), ("Ada", "Bo", "Cy"))[0].words == said


def test_why_says_when_the_victim_won_a_tie_of_bets():
    steps = resolution_steps(WrittenPosition.parse("1 (8) [2]:R5 5 6 9:B5").to_state())
    assert any("the bets tie at 5" in line.words for line in why_lines(why_of(steps), ("Ada", "Bo", "Cy")))


def test_why_explains_a_murderer_on_the_wrong_side_of_a_new_victim():
    steps = resolution_steps(WrittenPosition.parse("2 3 4 5 [6] (1)").to_state())
    said = [line.words for line in why_lines(why_of(steps), ("Ada", "Bo", "Cy"))]
    assert said[1].endswith("the Butler (2) is at its end. Face-up cards stay put when the victim changes.")


@pytest.mark.parametrize("seating", ["pass", "one_screen"])
def test_the_last_interrogation_plays_once_even_if_the_match_is_left_and_continued(launch, seating):
    player, played = launch(**SLOW), []
    player.load(dealt(ROW, "2 1 8", MOVES.removesuffix(", inspect 1")), seating=seating)
    player.play("interrogate 3")
    if seating == "pass":
        player.click("reveal")
    while isinstance(player.scene, TableScene) and isinstance(player.scene.flow.state, Showing):
        player.wait(0.05)
    assert player.sounds.count("flip") == 1
    player.app.stack.home()
    player.scene.revealed()
    player.press(pygame.K_LSHIFT)
    player.click("continue")
    player.on_frame = lambda player: played.append(type(player.scene.board.playback.step.event))
    assert not player.take_turn()
    assert played and e.Interrogated not in played


def test_a_shared_lead_is_said_to_be_open_to_all_and_the_next_case_is_the_decider(launch):
    player = launch()
    moves = "bet 1 5, bet 1 6, bet 2 6"
    player.load(dealt("(1) (2) (3) [5] (7) (8)", "4 6 9", moves, options=["rounds-1", "bet-cap-6", "target-5"]))
    assert not player.take_turn()
    player.click("playback.skip")
    assert player.sees("Ada and Bo share the lead, so all three play one more case.")
    player.click("next")
    assert player.take_turn() and player.sees("Decider")
    assert "/5" not in player.texts


def test_every_plaque_shows_the_target_while_nobody_has_reached_it(launch):
    player = launch()
    player.load(dealt("(1) (2) (3) [5] (7) (8)", "4 6 9", "", options=["target-5"]))
    assert player.take_turn() and player.texts.count("/5") == 3


def test_a_suicide_gets_neither_spotlight_nor_confession(launch):
    player = watching(
        launch,
        "(3) (4) [5] (6) (1) (7)",
        "2 9 8",
        MOVES.replace("inspect 3", "inspect 4"),
        options=["no-hidden-effects"],
    )
    playback = player.scene.board.playback
    player.click("playback.skip")
    assert playback.view.murderer == playback.view.victim
    assert player.scene.resolution.lines().said in [t(f"voices.suicide.{line}") for line in (1, 2, 3)]
    assert spot_at(playback, index_of(playback.steps, e.Verdict)) is None
    (label,) = [drawn.rect for drawn in player.canvas.drawn_text if drawn.text == "Suicide"]
    assert not label.colliderect(player.canvas.rect(player.controls[f"card.{playback.view.victim}"].box))


@pytest.mark.parametrize("bot", ["rookie", "inspector"])
def test_the_median_resolution_takes_at_most_twenty_seconds(bot, report):
    """By the playback's own clock, at normal speed."""
    lengths, rng, settings = [], Random(1), Settings()
    for _ in range(100 if bot == "rookie" else 25):
        match = Match(0)
        match.play(random_deal(rng))
        while match.roll_if_due(rng) or match.to_move is not None:
            match.play(BOTS[bot](match.view(match.to_move), rng))
        steps = public_steps(match)
        playback, frames = Playback(steps, index_of(steps, e.CaseClosed), pace="staged"), 0
        playback.replay_step()
        while not playback.finished:
            playback.update(1 / 60, settings, lambda sound: None)
            frames += 1
        lengths.append(frames / 60)
    report(f"A resolution among {bot}s: median {median(lengths):.1f} s, longest {max(lengths):.1f} s")
    assert median(lengths) <= 20


def test_pause_step_back_and_skip(launch):
    player = watching(launch)
    playback = player.scene.board.playback
    player.click("playback.pause")
    start = playback.index
    player.wait(10)
    assert playback.index == start
    player.click("playback.step", "playback.step", "playback.back")
    assert playback.index == start + 1
    player.press(pygame.K_s)
    assert isinstance(playback.step.event, e.CaseEnded)


def test_points_are_itemised_and_the_next_case_follows(launch):
    player = watching(launch)
    player.click("playback.skip")
    assert "the Suspended Cop (7) at its end is the murderer" in player.scene.resolution.lines().rule
    assert {"Winning bet", "First die on the card", "+7", "+2", "No winning bet"} <= set(player.texts)
    player.click("next")
    assert isinstance(player.scene, TableScene)
    assert player.sees("Case 2")


def test_the_professors_payout_and_halving_are_itemised(launch):
    moves = MOVES.replace("inspect 1", "inspect 5").replace("bet 6", "bet 5")
    player = watching(launch, "[6] (5) (7) (8) (9) (1)", "2 3 4", moves)
    player.click("playback.skip")
    assert {"Professor pays half, rounded down", "The Professor halves 7 to 4", "−3"} <= set(player.texts)


@pytest.mark.parametrize(("options", "remarks"), [([], True), (["target-5"], False)])
def test_a_remark_gives_way_where_a_long_score_sheet_and_the_winner_would_crowd_it(launch, options, remarks):
    moves = "bet 1 4, bet 6 6, inspect 6, bet 6 6, bet 6 6, interrogate 1, bet 2 4, bet 1 4, interrogate 3"
    player = launch()
    player.load(scripted(f"deal 7 3 5 8 2 6 4 1 9, roll 5, {moves}", starter=2, options=options))
    player.take_turn()
    player.click("playback.skip")
    player.wait(1)
    assert player.sees("The right side is longer") and player.sees("had seen the murderer") == remarks
