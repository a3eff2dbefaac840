"""The engine's proof of what each character's set case claims."""

import pytest

from engine.analysis.deduction import worlds
from engine.model.events import AidUsed, CaseEnded, Verdict, WrongSide
from engine.model.moves import AID, Move
from engine.rules.legality import legal_moves
from engine.rules.resolution import resolve
from engine.rules.turns import DECISION_PHASES, apply
from game.match.table import Table
from game.progress.chapters import CASE_FILES
from game.progress.script import Ask, Deal, Do, Play
from game.screens.campaign.lesson import ScriptedSession
from game.storage.profile import CARD_OF
from game.storage.settings import FIRST_FACES

TABLE = Table(("Ada", "", ""), (None, "rookie", "constable"), False, False, "pass", FIRST_FACES, True)
BY_AID = [name for name in CARD_OF if Do("aid", "aid") in CASE_FILES[name].cues]
BY_LOOK = [name for name in CARD_OF if name not in BY_AID]


def session_before(name, stop=lambda cue: False, rules=None):
    """Played as scripted, up to the first cue that `stop`s it."""
    chapter = CASE_FILES[name]
    for cue in chapter.cues:
        if stop(cue):
            break
        if isinstance(cue, Deal):
            session = ScriptedSession(cue, rules or chapter.rules, TABLE)
        elif isinstance(cue, Play | Do):
            session.play_all(cue.moves if isinstance(cue, Play) else cue.move)
    return session


def at_the_start(name):
    return session_before(name, lambda cue: not isinstance(cue, Deal))


def truth(name):
    deal = CASE_FILES[name].cues[0]
    return (*deal.row, *deal.hands)


def resolved(state):
    if state.phase in DECISION_PHASES:
        resolve(state)
    return state


def murderers(view):
    """In every deal that the learner cannot rule out."""
    return {resolved(view.imagine(world)).murderer for world in worlds(view)}


def by_thumb(view):
    """The outer card of the longer side, and its outermost face-down card."""
    middle = view.row.index(view.victim)
    outwards = max(view.row[:middle][::-1], view.row[middle + 1 :], key=len)
    return {outwards[-1], [token for token in outwards if not view.cards[token].face_up][-1]}


def events_of(session):
    session.hand_to(None)
    return [step.event for step in session.steps(None)]


def test_each_of_the_nine_has_one_chapter_with_only_the_effects_met_so_far():
    assert sorted(CARD_OF.values()) == list(range(1, 10))
    met = set()
    for name, chapter in CASE_FILES.items():
        met |= {CARD_OF[name]} if name in CARD_OF else set()
        assert {card for card in range(1, 10) if chapter.rules.fires(card)} == met
        assert {card for card in range(1, 10) if chapter.rules.has_aid(card)} == met
    assert CASE_FILES["finale"].rules == type(chapter.rules)()


@pytest.mark.parametrize("name", CARD_OF)
def test_the_rule_of_thumb_fails(name):
    view = at_the_start(name).steps(0)[-1].view
    as_it_lies = resolved(view.imagine(truth(name))).murderer
    as_played = next(event.token for event in events_of(session_before(name)) if isinstance(event, Verdict))
    assert not by_thumb(view) & {as_it_lies, as_played}


@pytest.mark.parametrize("name", [name for name, chapter in CASE_FILES.items() if chapter.cues])
def test_the_scripted_play_closes_the_case_and_outscores_both_rivals(name):
    session = session_before(name)
    assert isinstance(events_of(session)[-1], CaseEnded)
    own, *rivals = (seat.score for seat in session.steps(session.holder)[-1].view.seats)
    assert own > max(rivals)


@pytest.mark.parametrize("name", CARD_OF)
def test_the_case_turns_on_its_card(name):
    card, events = CARD_OF[name], events_of(session_before(name))
    if name in BY_AID:
        assert AidUsed(0, card) in events
        return
    assert any(isinstance(event, WrongSide) and event.number == card and event.fires for event in events)
    without = events_of(session_before(name, rules=CASE_FILES[name].rules.without_hidden(card)))
    verdicts = [next(event.token for event in each if isinstance(event, Verdict)) for each in (events, without)]
    assert verdicts[0] != verdicts[1]


@pytest.mark.parametrize("name", [*BY_LOOK, "assistant"])
def test_the_look_turns_doubt_into_certainty(name):
    before = session_before(name, lambda cue: isinstance(cue, Do) and cue.key == "look")
    after = session_before(name, lambda cue: isinstance(cue, Ask))
    answer = next(cue.answer for cue in CASE_FILES[name].cues if isinstance(cue, Ask))
    assert len(murderers(before.steps(0)[-1].view)) > 1
    assert murderers(after.steps(0)[-1].view) == {after.token(answer)}


def can_force_a_win(state):
    """Whether red scores most in this case, whatever the rivals still do."""
    if state.phase not in DECISION_PHASES:
        return state.scores[0] > max(state.scores[1:])
    if state.round > 3:  # a rival has kept the case open, so it is judged as it stands
        return can_force_a_win(resolved(state))
    return (any if state.seat == 0 else all)(can_force_a_win(after(state, move)) for move in legal_moves(state))


def after(state, move: Move):
    state = state.copy()
    apply(state, move)
    return state


@pytest.mark.parametrize("name", BY_AID)
def test_the_aid_wins_in_every_deal_and_no_other_move_does(name):
    view = at_the_start(name).steps(0)[-1].view
    states = [view.imagine(world) for world in worlds(view)]
    sure = [move for move in view.legal if all(can_force_a_win(after(state, move)) for state in states)]
    assert sure == [AID]
