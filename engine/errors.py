"""What the engine raises for bad input."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from types import UnionType
from typing import Any, ClassVar

from engine.model.moves import Move
from engine.model.rule_set import STANDARD

_LONGEST_DETAIL = 140
_READ_CODES: dict[int | None, str] = {
    errno.ENOENT: "no_file",
    errno.ENOTDIR: "no_file",
    errno.EISDIR: "folder",
    errno.EACCES: "no_permission",  # also what Windows reports while another program holds the file
    errno.EPERM: "no_permission",
    errno.EBADF: "not_for_reading",
}


class GameError(ValueError):
    """Bad input. `str()` names the place and the cause in one line.

    `code` and `details` give the cause as data, so that it can be translated. The place is `source` (a
    file), `line` and `move_number`; each is None where it does not apply.
    """

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.code = "other"
        self.details: dict[str, object] = {"message": message}
        self.source: str | None = None
        self.line: int | None = None
        self.move_number: int | None = None

    def __str__(self) -> str:
        place = (
            self.source and printable(self.source),
            self.line and f"line {self.line}",
            self.move_number and f"move {self.move_number}",
        )
        return ": ".join([*(part for part in place if part), super().__str__()])

    def __reduce__(self) -> tuple[Any, ...]:
        # The default calls `__init__` with the message, which subclasses do not take.
        return type(self).__new__, (type(self), *self.args), self.__dict__


@contextmanager
def located(*, source: str | None = None, line: int | None = None, move_number: int | None = None) -> Iterator[None]:
    """Adds the file, line or move number to any `GameError` raised inside, unless it has one already."""
    try:
        yield
    except GameError as error:
        error.source = error.source or source
        error.line = error.line or line
        error.move_number = error.move_number or move_number
        raise


@contextmanager
def reading() -> Iterator[None]:
    """Turns an `OSError` into a `ReadError`, which has it as its `__cause__`."""
    try:
        yield
    except UnicodeEncodeError:  # the system's encoding cannot spell the file's name
        raise ReadError("no_file") from None
    except OSError as error:
        if error.errno in _READ_CODES:
            raise ReadError(_READ_CODES[error.errno]) from error
        raise ReadError("unreadable", cause=error.strerror or type(error).__name__) from error


def printable(text: str) -> str:
    """Escapes line breaks and control characters, so that the text is safe to print on one line."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _excerpt(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_DETAIL else text[:_LONGEST_DETAIL] + "...")


class Refusal(Enum):
    """Why a move is not legal. No reason depends on a secret."""

    MATCH_OVER = "the match is over"
    DEAL_DUE = "the next move must be a deal"
    ROLL_DUE = "the next move must be a roll"
    ACTION_DUE = "the next move must be interrogate, inspect, bet or aid"
    STUDENT_DUE = "the Student's aid goes on with bet or done"
    BUTLER_DUE = "the Butler's aid goes on with lock"
    COP_DUE = "the Cop's aid goes on with flip or done"
    WRONG_ARGUMENTS = "the move has too many or too few numbers"
    BAD_DEAL = "a deal lists each of the cards 1 to 9 once"
    BAD_FACE = "a die shows 1 to 6"
    BAD_POSITION = "a position is 1 to 6"
    FACE_UP = "the card is face up"
    LOCKED = "the card is locked"
    OWN_MARKER = "the card already holds this seat's marker"
    TWO_MARKERS = "the card holds both other seats' markers"
    NO_OWN_MARKER = "the card does not hold this seat's marker"
    OWN_DIE = "the card already holds this seat's die"
    NO_DICE = "this seat has placed all three dice"
    OVER_BUDGET = "this seat's bets would total more than 10"
    VICTIM = "the Student's aid cannot bet on the victim"
    NO_AIDS = "this game is played without aids"
    BANNED = "the Entertainer has barred this seat's aid"
    AID_USED = "this seat has used its aid"
    NOTHING_TO_LOCK = "no unlocked face-down card holds this seat's marker"


class IllegalMoveError(GameError):
    """The rules do not allow this move now. The match is unchanged."""

    def __init__(self, move: Move, reason: Refusal, bet_cap: int = STANDARD.bet_cap) -> None:
        why = reason.value.replace(str(STANDARD.bet_cap), str(bet_cap))
        super().__init__(f'"{move}" is illegal: {why}')
        self.code = "illegal_move"
        self.details = {"move": str(move), "reason": reason.name.lower()}
        if reason is Refusal.OVER_BUDGET:
            self.details["bet_cap"] = bet_cap
        self.move = move
        self.reason = reason


class InputError(GameError):
    """An error in a file or in typed text. Each subclass lists its codes with their English wording."""

    CAUSES: ClassVar[dict[str, str]] = {}

    def __init__(self, code: str, /, **details: object) -> None:
        for name, value in details.items():
            if isinstance(value, str) and name != "choices":  # those are ours, and the one that is needed may be last
                details[name] = _excerpt(value)
        super().__init__(self.CAUSES[code].format(**details))
        self.code = code
        self.details = details


class ArgumentError(InputError, TypeError):
    """A public function was given a value of the wrong kind."""

    CAUSES: ClassVar = {"wrong_kind": '"{argument}" must be {expected}, not {found}'}


def check_kind(argument: str, value: object, kind: type | UnionType, expected: str) -> None:
    if not isinstance(value, kind):
        found = "None" if value is None else type(value).__name__
        raise ArgumentError("wrong_kind", argument=argument, expected=expected, found=found)


class ReadError(InputError):
    """The file cannot be read, is over a limit, or is not JSON."""

    CAUSES: ClassVar = {
        "no_file": "there is no such file",
        "folder": "this is a folder, not a file",
        "not_for_reading": "it is not open for reading",
        "no_permission": "there is no permission to read the file, or another program is using it",
        "unreadable": "the file cannot be read ({cause})",
        "too_large": "the input is larger than {limit} MB",
        "too_deep": "the JSON is nested more than {limit} levels deep",
        "encoding": "the text is not UTF-8; save it as UTF-8",
        "empty": "the input is empty",
        "not_json": "the JSON is broken at column {column}",
        "long_number": "a number has too many digits",
    }


class NotationError(InputError):
    """The text is not a move, a seat or an option."""

    CAUSES: ClassVar = {
        "long_text": "the text is longer than {limit} characters",
        "not_a_move": '"{text}" is not a move; moves begin with one of: {choices}',
        "move_form": '"{text}" must be written like "{example}"',
        "not_a_seat": '"{text}" is not a seat; use red, yellow or blue',
        "not_an_option": '"{text}" is not an option; use one of: {choices}',
        "mistyped_option": '"{text}" is not an option; did you mean "{nearest}"?',
        "bad_number": '"{text}": {number}-N takes a whole number from {least} to {most}',
        "two_numbers": '"{other}" and "{text}" set the same number; keep one',
    }


class PositionError(InputError):
    """The position is miswritten, or cannot arise in a case."""

    CAUSES: ClassVar = {
        "long_position": "the position is longer than {limit} characters",
        "not_a_card": '"{token}" is not a card; write 6 for face up, (6) for face down or [6] for the victim',
        "card_number": '"{token}": cards are numbered 1 to 9',
        "not_a_die": '"{token}": a die is R, Y or B and a bet of 1 to 6, as in (3):R6,B4',
        "card_count": "a position needs six cards, but this has {found}",
        "repeated_card": '"{token}": card {number} appears twice',
        "no_victim": "there is no victim; put one card in square brackets, as in [6]",
        "second_victim": '"{token}": there can be only one victim',
        "face_down_outside": '"{token}": a face-down card cannot lie beyond a face-up one',
        "second_die": '"{token}": {seat} has two dice on this card',
        "fourth_die": '"{token}": {seat} has only three dice',
        "professor_in_row": "{seat} cannot have used the Professor's aid, because card 5 is in the row",
        "professor_without_aids": "{seat} cannot have used the Professor's aid in a game without aids",
    }


class RecordError(InputError):
    """The JSON is valid, but a key is missing or has a bad value."""

    CAUSES: ClassVar = {
        "not_an_object": "the JSON must be an object, in curly brackets",
        "missing_key": 'the key "{key}" is missing',
        "not_a_list": '"{key}" must be a list in square brackets',
        "bad_value": '"{key}" cannot be {value}',
        "too_many_moves": "the record has more than {limit} moves",
        "long_name": "a name is longer than {limit} characters",
        "altered_run": "the numbers in it have changed since it was saved",
    }


class NewerFormatError(InputError):
    """The record comes from a later version of the game. It is not damaged, so this is not a `RecordError`."""

    CAUSES: ClassVar = {
        "newer_format": "the record has format {found}, but this version reads up to {known}; update the game",
    }
