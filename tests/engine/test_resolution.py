"""The resolution and the scoring, as the row before and after. A † marks a ruling where the original is silent."""

from typing import NamedTuple

import pytest

from engine.analysis.decisive import outcome_from
from engine.formats.notation import WrittenPosition
from engine.formats.options import rules_of
from engine.model import events as e
from engine.model.cards import LEFT, RIGHT
from engine.model.outcome import Outcome
from engine.rules.resolution import resolve
from tests.support.engine import BLUE, RED, YELLOW, diagram


class Result(NamedTuple):
    row: str
    outcome: Outcome
    events: list[e.Event]

    @property
    def turned(self) -> list[int]:
        return [event.number for event in self.events if isinstance(event, e.TurnedOver)]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(self.outcome.points.values())


def resolved(position: str, *options: str, professor: int | None = None) -> Result:
    state = WrittenPosition.parse(position).to_state(rules_of(options), professor)
    heard: list[e.Event] = []
    state.listener = lambda event, _: heard.append(event)
    outcome = outcome_from(state)
    resolve(state)
    return Result(diagram(state), outcome, heard)


@pytest.mark.parametrize(
    ("position", "order"),
    [
        pytest.param("(1) (2) [5] (6) (7) 8", [2, 6, 1, 7], id="left first for a male victim"),
        pytest.param("(1) (2) [6] (7) (8) 9", [7, 2, 8, 1], id="right first for a female victim"),
        pytest.param("(1) [5] (6) (7) (8) (9)", [1, 6, 7, 8, 9], id="† an empty side passes to the other"),
        pytest.param("(2) (3) [6] (4) (8) (9)", [4, 3, 8, 2, 9], id="† a new male victim starts on the left"),
        pytest.param("2 (7) [6] (1) (8) 9", [1, 8, 7], id="† a new female victim starts on the right"),
        pytest.param("(1) (2) [5] (3) (8) 9", [2, 3, 1, 8], id="a removed card takes its side's turn"),
        pytest.param("(6) (7) [5] (1) (2) (3)", [7, 1, 6, 2, 3], id="† the Cop keeps the alternation"),
        pytest.param("(6) (9) [5] (2) (1) 8", [9, 6, 2, 1], id="the Assistant keeps the alternation"),
    ],
)
def test_order_of_turning(position: str, order: list[int]) -> None:
    assert resolved(position).turned == order


# fmt: off
RULES = {
    # rule:
    #    before                               after                            murderer, fired
    "cards on their own side are lined up, outermost last":
        ("(1) (2) [5] (6) (7) (8)",           "1 2 [5] 6 7 8",                 8, ()),
    "a lined-up card goes beyond the face-up ones":
        ("1 2 (3) [5] 6 7",                   "3 1 2 [5] 6 7",                 3, ()),
    "† dice travel with their card":
        ("1 2 (3):R4,B1 [5] 6 7",             "3:R4,B1 1 2 [5] 6 7",           3, ()),
    "face-up cards on the wrong side stay put":
        ("9 8 7 [5] 1 2",                     "9 8 7 [5] 1 2",                 9, ()),
    "† the row closes up, and equal sides mean suicide":
        ("1 4 [6] (3):R2 8 9",                "1 4 [6] 8 9",                   6, (3,)),
    "the Student covers the victim, † whose dice are out":
        ("2 3 [6]:R5 (1):B2 8 9",             "2 3 [1]:B2 8 9",                1, (1,)),
    "† the Butler cannot bring back a covered card":
        ("3 (2) [6] (1) 8 9",                 "3 [1] 8 9",                     9, (1, 2)),
    "the Butler brings back the removed card nearest in number":
        ("(2) (5) (9) [8] 7 1",               "[8] 7 1 9",                     9, (9, 5, 2)),
    "the Butler takes the lower of two as near, with its dice":
        ("(2) (5):Y2 (9) [7] 8 1",            "5:Y2 [7] 8 1",                  1, (9, 5, 2)),
    "† the Butler does not bring himself back":
        ("1 3 [6] (2) 8 9",                   "1 3 [6] 8 9",                   6, (2,)),
    "the Entertainer silences the next male card, † on either side":
        ("1 (7) [6] (3) 8 9",                 "1 [6] 8 9 7",                   7, (3,)),
    "† the Entertainer is spent on a male who would not have fired":
        ("1 (2) [6] (3) (5) 9",               "2 1 [6] 9",                     2, (3, 5)),
    "the Entertainer waits past female cards":
        ("2 (1) [6] (3) (5) 9",               "5 1 2 [6] 9",                   5, (3,)),
    "the Salaryman takes the place of the victim, who is lined up with its dice":
        ("1 2 [6]:R3 (4):B1 8 9",             "1 2 [4]:B1 8 9 6:R3",           6, (4,)),
    "cards already placed stay put under a new victim":
        ("1 (5) [7] (4) 8 9",                 "5 1 [4] 8 9 7",                 7, (4,)),
    "the Photographer removes the farthest face-up card, † which fires nothing":
        ("1 (6) [4] 7 8 5:R4",                "1 [4] 7 8",                     8, (6,)),
    "the Photographer still stands in the row while distances are counted":
        ("9 1 [7] (6) 8 2",                   "9 1 [7] 8",                     9, (6,)),
    "the Photographer takes the higher of two as far":
        ("1 (2) [8] (5) (6) 9",               "2 1 [8]",                       2, (5, 6)),
    "† the Photographer takes neither the victim nor herself":
        ("(6) [4] (5) (7) (8) (9)",           "[4] 5 7 8 9",                   9, (6,)),
    "the Cop lines up all the rest, firing nothing":
        ("(6) (7) [5] (1) (2) (3)",           "3 2 1 [5] 6",                   3, (7,)),
    "the Medium names the card whose bets † add up highest":
        ("1:R6 (8) [5] 6:Y3,B4 7 9",          "1:R6 [5] 6:Y3,B4 7 9",          6, (8,)),
    "the Medium takes the lower number on a tie":
        ("7:R3 (8) [5] 6:Y3 2 9",             "7:R3 [5] 6:Y3 2 9",             6, (8,)),
    "the Medium takes the lowest number when nothing is bet, † removed cards aside":
        ("7 (8):R6 [5] 6 2 9",                "7 [5] 6 2 9",                   2, (8,)),
    "† the Medium may name the victim":
        ("1 (8) [5]:B1 6 7 9",                "1 [5]:B1 6 7 9",                5, (8,)),
    "† with the Medium, equal sides are no suicide":
        ("1 2 (8) [5] 6:R1 7",                "1 2 [5] 6:R1 7",                6, (8,)),
    "the Assistant mirrors the face-down cards; † face-up ones stay outside":
        ("2 (7) (6) (9) [5] 8",               "2 [5] 8 6 7",                   7, (9,)),
}
# fmt: on


@pytest.mark.parametrize(("before", "after", "murderer", "fired"), RULES.values(), ids=RULES)
def test_rule(before: str, after: str, murderer: int, fired: tuple[int, ...]) -> None:
    row, outcome, _ = resolved(before)
    assert (row, outcome.murderer, outcome.fired) == (after, murderer, fired)
    assert outcome.suicide == (f"[{murderer}]" in after)


def test_a_victim_who_stands_alone_is_a_suicide() -> None:
    row, outcome, _ = resolved("(8) (9) [6] (3) (2) (1)", "no-hidden-effects")
    assert (row, outcome.suicide) == ("[6]", True)


@pytest.mark.parametrize(
    ("position", "points"),
    [
        pytest.param("1:Y2,R6 2:B6 3 [6] 8 9", (6, 3, 0), id="the bet, and one more for the first die"),
        pytest.param("1 2 [6]:B4,R1 (3) 8 9", (1, 0, 5), id="in a suicide the victim pays"),
        pytest.param("1 2 3 [6] (5):R5,B1,Y2 9", (2, 1, 0), id="† the Professor pays half of one's own bet"),
        pytest.param("1:R5,B5,Y4 2 3 [6] (5) 9", (3, 2, 3), id="† the Professor halves bet and bonus together"),
        pytest.param("1:R1 2 3 [6] (5):R6 9", (4, 0, 0), id="points gained at once are not halved"),
        pytest.param("1 3 [6] (5):R4 (2) 9", (5, 0, 0), id="† a Professor who comes back still halves, and pays once"),
        pytest.param("2 3 [6]:R5 (1):B2 8 9", (0, 0, 3), id="† a covered victim never scores"),
    ],
)
def test_points(position: str, points: tuple[int, ...]) -> None:
    assert resolved(position).points == points


@pytest.mark.parametrize(
    ("position", "points"),
    [
        pytest.param("1 2 [6]:R1,B2 (3) 8 9", (11, 0, 2), id="the die on the victim counts as ten"),
        pytest.param("1:R6 2 [6]:B2 (3) 8 9", (0, 0, 3), id="nothing without a die there"),
        pytest.param("1:R2 2 3 [6]:R1 8 9", (3, 0, 0), id="nothing in a murder"),
        pytest.param("2 3 [6]:R5 (1):B2,R1 8 9", (10, 0, 3), id="† only the final victim counts"),
        pytest.param("1:B2 (8) [4]:R1 6 7 9", (0, 0, 3), id="† the Medium counts the die as it lies"),
    ],
)
def test_professors_aid(position: str, points: tuple[int, ...]) -> None:
    assert resolved(position, professor=RED).points == points


def test_option_no_hidden_effects() -> None:
    row, outcome, heard = resolved("2 3 [6] (1) 8 9", "no-hidden-effects")
    assert (row, outcome.fired) == ("2 3 [6] 8 9", ())
    assert e.WrongSide(3, 1, victim=6, side=RIGHT, fires=False) in heard


def test_option_cop_left_to_right() -> None:
    result = resolved("(1) (7) [5] (2) (3) 9", "cop-left-to-right")
    assert result.row == "3 2 1 [5] 9"
    assert resolved("(1) (7) [5] (2) (3) 9").row == "3 1 2 [5] 9"
    assert e.TurnedOver(0, 1, victim=5, side=LEFT, cause="left_to_right") in result.events


def test_option_medium_counts_removed() -> None:
    result = resolved("7:B5 (8):R6 [5] 6 2 9", "medium-counts-removed")
    assert (result.outcome.murderer, result.points) == (8, (7, 0, 0))


def test_option_professor_shared() -> None:
    assert resolved("1 2 3 [6] (5):R5,B2 9", "professor-shared").points == (3, 3, 3)


def test_events_give_the_reason_for_each_step() -> None:
    assert resolved("(3):R6,B4 (4) (9) [1] (5):Y5 6").events == [
        e.TurnedOver(4, 5, victim=1, side=RIGHT, cause="victim_sex"),
        e.LinedUp(4, 5, victim=1, side=RIGHT, cause="belongs"),
        e.TurnedOver(2, 9, victim=1, side=LEFT, cause="alternation"),
        e.WrongSide(2, 9, victim=1, side=LEFT, fires=True),
        e.Mirrored(2, moved=(0, 1)),
        e.Removed(2, 9),
        e.TurnedOver(1, 4, victim=1, side=RIGHT, cause="alternation"),
        e.LinedUp(1, 4, victim=1, side=RIGHT, cause="belongs"),
        e.TurnedOver(0, 3, victim=1, side=RIGHT, cause="other_side_empty"),
        e.LinedUp(0, 3, victim=1, side=RIGHT, cause="belongs"),
        e.Verdict(0, 3, suicide=False, left=0, right=4, bets=None),
        e.Scored(RED, 6, counts_as_ten=False, first=True, halved=False, points=7, at_once=0),
        e.Scored(YELLOW, 0, counts_as_ten=False, first=False, halved=False, points=0, at_once=0),
        e.Scored(BLUE, 4, counts_as_ten=False, first=False, halved=False, points=4, at_once=0),
        e.CaseEnded(winner=None, tied=()),
    ]


@pytest.mark.parametrize(
    ("position", "event"),
    [
        ("2 3 [6] (1) 8 9", e.Covered(3, old_victim=6)),
        ("1 3 [6] (5) (2) 9", e.LinedUp(3, 5, victim=6, side=LEFT, cause="butler")),
        ("1 3 [6] (2) 8 9", e.EffectFizzled(3, 2)),
        ("1 (7) [6] (3) 8 9", e.LinedUp(1, 7, victim=6, side=RIGHT, cause="entertainer")),
        ("1 2 [6] (4) 8 9", e.TookPlace(3, old_victim=6)),
        ("1 2 [6] (4) 8 9", e.LinedUp(2, 6, victim=4, side=RIGHT, cause="salaryman")),
        ("1 2 3 [6] (5):Y5 9", e.PaidOut(4, points=(0, 2, 0))),
        (
            "1:R4 2 3 [6] (5):R2 9",
            e.Scored(RED, 4, counts_as_ten=False, first=True, halved=True, points=3, at_once=1),
        ),
        ("1 (6) [4] 7 8 5", e.Snapped(5, 5, by=1)),
        ("(6) [4] (5) (7) (8) (9)", e.EffectFizzled(0, 6)),
        ("(6) (7) [5] 1 2 3", e.LinedUp(0, 6, victim=5, side=RIGHT, cause="cop")),
        ("1 (8) [5] 6:Y3,B4 7 9", e.Verdict(3, 6, suicide=False, left=1, right=3, bets=7)),
        ("1 (9) [5] 6 7 8", e.EffectFizzled(1, 9)),
    ],
    ids=str,
)
def test_each_effect_reports_what_it_did(position: str, event: e.Event) -> None:
    assert event in resolved(position).events
