"""Changing the table of a session, and what is saved of it."""

import json
from pathlib import Path
from random import Random

import pytest

from engine.errors import RecordError
from engine.formats.notation import parse_move
from engine.model.events import Verdict
from engine.view import index_of
from game.match.session import Session
from game.storage.match_format import SavedMatch
from game.storage.settings import FIRST_FACES
from game.words import i18n
from tests.support.engine import dealt, random_match, twin

SAMPLE = Path(__file__).parents[1] / "samples/match-format-1-evening.json"
ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"


def sitting(match, **details):
    saves = []
    saved = SavedMatch.of(match, **{"names": ("Ada", "Bo", "Cy"), "watched": 0, **details})
    return Session(saved, saves.append, Random(1)), saves


def change(session, **changes):
    session.change_table(session.table._replace(**changes))


def test_notes_keep_their_place_and_the_names_of_their_time(monkeypatch):
    session, saves = sitting(dealt(ROW, HANDS))
    first = len(session.steps(None)) - 1
    change(session, names=("Eve", "Bo", "Cy"), hints=True)
    session.play(parse_move("inspect 2"))
    second = len(session.steps(None)) - 1
    change(session, bots=("master", None, None), seating="one_screen")
    change(session, bots=("rookie", None, None))
    change(session, names=("Flo", "Bo", "Cy"), bots=(None, None, None), odds=True, hints=False)
    assert [note[:2] for note in session.notes()] == [
        (first, "Ada is now called Eve."),
        (first, "Hints are switched on."),
        (second, "Shen (computer) takes over from Eve."),
        (second, "Pip (computer) takes over from Shen."),
        (second, "Flo takes over from Pip (computer)."),
        (second, "Exact odds are switched on."),
        (second, "Hints are switched off."),
    ]
    again = Session(SavedMatch.parse(saves[-1].to_json()), saves.append)
    assert (again.notes(), again.table) == (session.notes(), session.table)
    monkeypatch.setattr(i18n, "_language", "zh")
    assert again.notes()[2] == (second, "沈婆婆（AI）接替了 Eve。", ("Eve", "Bo", "Cy"))


def test_a_move_taken_back_stays_its_players_and_the_next_is_the_new_players():
    session, _ = sitting(dealt(ROW, HANDS))
    before = len(session.steps(None)) - 1
    session.play(parse_move("bet 2 4"))
    change(session, names=("Eve", "Bo", "Cy"))
    session.take_back()
    session.play(parse_move("bet 3 4"))
    notes = [note[:2] for note in session.notes()]
    assert notes == [(before, "Ada takes back a move."), (before, "Ada is now called Eve.")]


def test_the_table_cannot_change_between_the_close_and_the_verdict_and_a_later_note_stays_in_its_case():
    session, _ = sitting(random_match(3, cases=1))
    verdict = index_of(session.steps(None), Verdict)
    session.mark_watched(verdict - 1)
    assert not session.may_change_table
    session.mark_watched(verdict)
    change(session, odds=True)
    session.mark_watched(verdict - 1)
    change(session, odds=False)
    assert [step for step, *_ in session.notes()] == [verdict, verdict]
    session.next_case()
    assert session.notes() == []


@pytest.mark.parametrize("bots", [("rookie", None, None), ("rookie", None, "master"), (None, "rookie", "rookie")])
def test_nobody_holds_a_view_after_the_people_have_changed(bots):
    session, saves = sitting(dealt(ROW, HANDS), holder="red")
    change(session, bots=bots)
    assert session.holder is Session(saves[-1], saves.append).holder is None
    assert session.people == [seat for seat, bot in enumerate(bots) if bot is None]


def test_ending_before_the_verdict_is_seen_tells_nothing_of_it():
    match = random_match(5)
    session, saves = sitting(match)
    session.mark_watched(index_of(session.steps(None), Verdict) - 1)
    session.end_early()
    standing = Session(SavedMatch.parse(saves[-1].to_json()), saves.append).standing()
    assert (standing.over, standing.winner, len(standing.casebook)) == (True, None, match.state.case - 1)
    assert max(standing.scores) < max(match.state.scores)


def test_twins_that_are_ended_in_the_middle_of_a_case_end_alike():
    match = dealt(ROW, HANDS, "inspect 2, bet 6 6")
    ends = []
    for each in (match, twin(match, None, Random(1))):
        session, _ = sitting(each)
        session.end_early()
        ends.append((session.standing().results, session.standing().winners, len(session.standing().casebook)))
    assert ends == [((), (), 0)] * 2


def test_a_match_that_was_seen_to_be_won_is_not_ended_early():
    session, saves = sitting(random_match(5))
    session.mark_watched(len(session.steps(None)) - 1)
    session.end_early()
    assert session.over and not saves[-1].ended_early


def test_the_sample_opens_whole_and_is_written_back_the_same():
    saved, defaults = SavedMatch.read(SAMPLE), {"faces": list(FIRST_FACES), "chapter": "", "taken_back": []}
    defaults["endings"] = True
    assert json.loads(saved.to_json()) == json.loads(SAMPLE.read_bytes()) | defaults
    session = Session(saved, [].append)
    notes = [note[:2] for note in session.notes()]
    assert notes == [(4, "Pip (computer) takes over from Cy."), (6, "Hints are switched on.")]
    assert session.one_screen


@pytest.mark.parametrize("key", ["ended_early", "table_changes", "taken_back"])
@pytest.mark.parametrize("bad", [-7, "often", [-1, 0, 0], [{"case": 1}], {"a": 1}])
def test_a_bad_value_is_refused_by_name(key, bad):
    with pytest.raises(RecordError, match=key):
        SavedMatch.from_data(json.loads(SAMPLE.read_bytes()) | {key: bad})
