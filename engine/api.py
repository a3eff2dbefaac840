"""The functions that `engine` exports. They take and give plain values, so that the inside is free to change."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.analysis.decisive import outcome_from
from engine.errors import check_kind
from engine.formats.notation import WrittenPosition, parse_rules, parse_seat
from engine.formats.record import Record
from engine.match import Match
from engine.model.cards import SEAT_NAMES
from engine.model.outcome import Outcome
from engine.rules.turns import ROLL_PHASES


@dataclass(frozen=True)
class Summary:
    """Where a match stands.

    `to_move` is a seat, "deal", "roll", or None once the match is won. `legal` holds that seat's moves, and `cases`
    the outcome of each finished case.
    """

    to_move: str | None
    legal: tuple[str, ...]
    scores: dict[str, int]
    winner: str | None
    cases: tuple[Outcome, ...]


def resolve(position: str, *, options: Iterable[str] = (), professor: str | None = None) -> Outcome:
    """Resolve and score a position. `professor` is a seat that has used the Professor's aid.

    >>> resolve("(3):R6,B4 (4) (9) [1] (5):Y5 6").points
    {'red': 7, 'yellow': 0, 'blue': 4}
    >>> resolve("1 2 3 [4]:B2 (6) (7)", options=["no-hidden-effects"]).murderer
    1
    >>> resolve("(9) 2 [4] 6 7 8")
    Traceback (most recent call last):
    engine.errors.PositionError: "(9)": a face-down card cannot lie beyond a face-up one
    """
    check_kind("position", position, str, "a str")
    check_kind("options", options, Iterable, "a list of str")
    check_kind("professor", professor, str | None, "a seat's name or None")
    names = [options] if isinstance(options, str | bytes) else list(options)
    for index, name in enumerate(names):
        check_kind(f"options[{index}]", name, str, "a str")
    rules = parse_rules(names)
    seat = None if professor is None else parse_seat(professor)
    return outcome_from(WrittenPosition.parse(position).to_state(rules, seat))


def replay(record: Record) -> Summary:
    """Play a record's moves, and say where the match stands after the last.

    >>> moves = ["deal 3 4 9 1 5 6 2 7 8", "roll 4", "inspect 2"]
    >>> replay(Record(format=1, starter="red", moves=moves)).to_move
    'yellow'
    >>> replay(Record(format=1, starter="red", moves=[*moves, "interrogate 4"]))
    Traceback (most recent call last):
    engine.errors.IllegalMoveError: move 4: "interrogate 4" is illegal: the card is face up
    """
    check_kind("record", record, Record, "a Record, from Record.read(path), Record.parse or Record.from_data")
    return summarise(record.replay())


def summarise(match: Match) -> Summary:
    state = match.state
    to_move = None if match.to_move is None else SEAT_NAMES[match.to_move]
    if state.phase == "deal":
        to_move = "deal"
    elif state.phase in ROLL_PHASES:
        to_move = "roll"
    return Summary(
        to_move=to_move,
        legal=tuple(sorted(map(str, match.legal_moves()))),
        scores=dict(zip(SEAT_NAMES, state.scores, strict=True)),
        winner=None if state.winner is None else SEAT_NAMES[state.winner],
        cases=tuple(match.outcomes),
    )
