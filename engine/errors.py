"""What the engine raises for bad input."""

from enum import Enum

from engine.moves import Move


class GameError(ValueError):
    """Bad input. `str()` names the cause in one line."""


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

    def __init__(self, move: Move, reason: Refusal) -> None:
        super().__init__(f'"{move}" is illegal: {reason.value}')
        self.move = move
        self.reason = reason
