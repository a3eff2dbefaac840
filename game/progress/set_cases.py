"""Each chapter's set cases: the last moves of a case, in which red can outscore both rivals.

Moves name a card by its number, not its position, because cards move: `bet 8 6` bets 6 on the Medium.
"""

from dataclasses import dataclass

from engine.formats.notation import parse_move
from engine.match import Match
from engine.model.cards import ROW_TOKENS, Card, Seat, position_at
from engine.model.moves import Move
from engine.model.rule_set import Rules
from engine.model.state import State
from engine.rules.legality import legal_moves


@dataclass(frozen=True)
class SetCase:
    key: str  # of its words in `cases.toml`. A character's are "hidden" and "aid", for the effect that each shows
    deal: str  # the row with its victim in brackets, then the hands
    starter: int
    before: str
    answer: str  # one way to win, for whoever asks to be shown
    plans: tuple[str, str] = ("", "")  # yellow's and blue's moves from here on, by preference
    roll: int = 1  # what the die shows, if the learner's aid rolls one

    @property
    def cards(self) -> list[Card]:
        return [Card(int(digit)) for digit in self.deal if digit.isdigit()]

    def begin(self, rules: Rules) -> Match:
        match = Match(Seat(self.starter), rules)
        match.play(Move("deal", tuple(self.cards)))
        match.play(Move("roll", (len(self.deal.partition("[")[0].split()) + 1,)))
        for text in self.before.split(","):
            match.play(self.move(text, match.state))
        return match

    def move(self, text: str, state: State) -> Move:
        verb, *numbers = text.split()
        if numbers:
            token = ROW_TOKENS[self.cards.index(Card(int(numbers[0])))]
            numbers[0] = str(position_at(state.row.index(token)))
        return parse_move(" ".join([verb, *numbers]))

    def reply(self, state: State) -> Move:
        """Of the rival to move. It is the same at every try, so that a try can be learned from."""
        legal = legal_moves(state)
        planned = (self.move(text, state) for text in self.plans[state.seat - 1].split(",") if text)
        return next((move for move in planned if move in legal), legal[0])


def _up(*numbers: int) -> str:
    return ", ".join(f"interrogate {number}" for number in numbers)


# Who starts sets red's turns: 0 leaves red the last move, 1 the last but one, and 2 two moves running.
SET_CASES: dict[str, tuple[SetCase, ...]] = {
    "first_case": (
        SetCase(
            "twice", "2 1 3 7 [5] 9 / 4 6 8", 2, f"{_up(1, 2)}, bet 2 6, bet 1 4, {_up(9)}",
            "inspect 3, bet 3 6", ("inspect 7, inspect 3", "bet 2 4"),
        ),
        SetCase(
            "suicide", "2 3 8 [5] 7 9 / 1 4 6", 0, f"inspect 8, {_up(3, 2, 7, 9)}, bet 2 6, bet 3 4, bet 9 5",
            "bet 5 6",
        ),
    ),
    "wrong_side": (
        SetCase(
            "cross", "1 2 9 [5] 7 8 / 3 4 6", 0, f"bet 9 5, {_up(2, 1, 7)}, inspect 9, bet 5 6, bet 1 4, {_up(8)}",
            "interrogate 9",
        ),
        SetCase(
            "order", "1 3 2 [7] 8 9 / 4 5 6", 0, f"inspect 2, {_up(1, 8, 9)}, bet 2 5, bet 3 6, bet 1 4, bet 3 4",
            "interrogate 3",
        ),
    ),
    "student": (
        SetCase(
            "hidden", "2 4 5 [6] 1 9 / 3 7 8", 2, f"{_up(9)}, inspect 2, bet 2 6, inspect 4, bet 2 4",
            "inspect 1, bet 9 6", ("bet 4 4", "bet 5 3"),
        ),
        SetCase(
            "aid", "2 3 4 5 [6] 9 / 1 7 8", 0, f"{_up(4)}, bet 9 5, {_up(3, 9, 2)}, bet 5 3, bet 2 2, bet 2 4",
            "aid, bet 2 5, bet 5 5",
        ),
    ),
    "photographer": (
        SetCase(
            "hidden", "1 2 6 [4] 8 9 / 3 5 7", 2, f"{_up(2, 1, 9)}, bet 1 6, bet 1 4",
            "inspect 6, bet 8 6", ("bet 2 4", "bet 9 3"),
        ),
        SetCase(
            "aid", "2 8 3 4 [5] 9 / 6 1 7", 2, f"inspect 3, {_up(2)}, inspect 8, bet 2 6, {_up(9)}",
            "aid, bet 3 6", ("bet 4 4", "bet 3 4"),
        ),
    ),
    "assistant": (
        SetCase(
            "hidden", "3 8 9 [5] 7 6 / 2 1 4", 0, f"inspect 8, {_up(7, 6, 3)}, inspect 9, bet 6 6, bet 5 4, bet 6 4",
            "bet 8 6",
        ),
        SetCase(
            "aid", "3 1 4 2 [7] 8 / 9 5 6", 0, f"{_up(1, 8, 3)}, bet 4 6, inspect 2, bet 4 6, bet 3 4, bet 3 2",
            "aid, interrogate 4, bet 2 6",
        ),
    ),
    "salaryman": (
        SetCase(
            "hidden", "2 [5] 4 7 8 9 / 3 1 6", 2, f"{_up(7, 8, 9)}, bet 9 6, bet 9 4",
            "inspect 4, bet 5 6", ("bet 8 4", "bet 2 2"),
        ),
        SetCase(
            "aid", "2 3 6 [7] 8 9 / 4 1 5", 0, f"{_up(3, 6, 2)}, bet 2 6, bet 2 6, {_up(8)}, inspect 9, bet 7 4",
            "aid", roll=6,
        ),
    ),
    "cop": (
        SetCase(
            "hidden", "2 3 7 [5] 1 9 / 8 4 6", 0, f"inspect 7, {_up(3, 2, 9)}, inspect 1, bet 2 6, bet 3 4, bet 2 4",
            "bet 1 6",
        ),
        SetCase(
            "aid", "1 2 3 [5] 6 9 / 7 8 4", 0, f"inspect 6, {_up(2, 1, 9)}, bet 6 6, bet 3 6, bet 1 4, bet 3 4",
            "aid, flip 3, flip 6",
        ),
    ),
    "entertainer": (
        SetCase(
            "hidden", "1 8 5 3 [2] 6 / 4 7 9", 2, f"{_up(1)}, inspect 5, {_up(6)}, bet 1 6, bet 1 4",
            "inspect 3, bet 5 6", ("bet 6 4", "bet 2 3"),
        ),
        SetCase(
            "aid", "1 2 4 [5] 6 9 / 3 7 8", 2, f"{_up(6, 1, 9)}, bet 9 6, bet 5 4",
            "aid, bet 2 6", ("bet 5 4", "bet 9 5"),
        ),
    ),
    "professor": (
        SetCase(
            "hidden", "1 5 [4] 7 8 9 / 2 3 6", 0, f"inspect 5, {_up(7, 8)}, bet 9 6, bet 9 4, {_up(9, 1)}, bet 8 4",
            "bet 5 6",
        ),
        SetCase(
            "aid", "1 2 8 [3] 4 6 / 5 7 9", 0, f"bet 3 2, {_up(2, 1, 4, 6)}, bet 1 6, bet 2 4, bet 3 6",
            "aid",
        ),
    ),
    "butler": (
        SetCase(
            "hidden", "1 3 8 [5] 2 7 / 6 4 9", 2, f"{_up(3)}, inspect 8, {_up(1)}, bet 1 6, {_up(7)}",
            "inspect 2, bet 5 6", ("bet 3 4", "bet 1 4"),
        ),
        SetCase(
            "aid", "1 [6] 4 7 8 9 / 2 3 5", 1, f"{_up(7, 8)}, inspect 4, bet 6 6, {_up(9)}, bet 9 6, bet 8 4",
            "aid, lock 4", ("interrogate 4, bet 9 6", ""),
        ),
    ),
    "medium": (
        SetCase(
            "hidden", "1 3 8 [5] 7 9 / 2 4 6", 0,
            f"{_up(1)}, inspect 8, {_up(7, 9)}, inspect 3, bet 7 4, inspect 3, bet 7 3",
            "inspect 8, bet 7 6", ("bet 9 6", "bet 3 2"),
        ),
        SetCase(
            "aid", "2 3 1 6 [7] 9 / 8 4 5", 0, f"{_up(3, 1, 6, 2)}, bet 2 1, bet 2 5, bet 7 5, inspect 9",
            "aid", roll=1,
        ),
    ),
}  # fmt: skip
