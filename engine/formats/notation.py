"""The text forms of moves, seats, options and positions."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from engine.errors import NotationError, PositionError
from engine.formats.options import GROWING, NUMBERS, OPTIONS, SHORT_FORMS, rules_of
from engine.formats.textio import MAX_TYPED_LENGTH, fold
from engine.model.cards import (
    CARDS,
    DICE_PER_SEAT,
    FACES,
    HAND_TOKENS,
    PROFESSOR,
    ROW_SIZE,
    ROW_TOKENS,
    SEAT_NAMES,
    SEATS,
    Card,
    Seat,
    seat_named,
)
from engine.model.moves import Move, Verb
from engine.model.rule_set import STANDARD, Rules
from engine.model.state import Die, State
from engine.rules.legality import ARITY

Lie = Literal["up", "down", "victim"]

_EXAMPLES: dict[Verb, str] = {
    "deal": "deal 3 4 9 1 5 6 2 7 8",
    "roll": "roll 4",
    "interrogate": "interrogate 2",
    "inspect": "inspect 2",
    "bet": "bet 1 6",
    "aid": "aid",
    "lock": "lock 2",
    "flip": "flip 2",
    "done": "done",
}
_VERBS: dict[str, Verb] = {verb: verb for verb in ARITY}
_WORD = re.compile(r"[a-z]+|[^ ,]+")
_NUMBER = re.compile(r"[0-9]{1,3}")

_SEAT_LETTERS = "RYB"
_LIES: dict[tuple[str, str], Lie] = {("", ""): "up", ("(", ")"): "down", ("[", "]"): "victim"}
_BRACKETS = {lie: brackets for brackets, lie in _LIES.items()}
_CARD = re.compile(r"(?:(?P<open>[(\[]) ?)?(?P<number>[0-9]+)(?: ?(?P<close>[)\]]))?(?P<colon> ?:)?")
_DIE = re.compile(r"[ ,]*(?P<seat>[ryb]) ?(?P<bet>[1-6])(?![0-9.])")
_DIE_WITHOUT_COLON = re.compile(r"[ ,]*[ryb] ?[0-9]")


@lru_cache(maxsize=512)  # a record repeats a few dozen different moves
def parse_move(text: str) -> Move:
    """The inverse of `str(move)`. Whether the move is legal is for the rules to say.

    >>> parse_move("Bet 1，６")
    Move(verb='bet', args=(1, 6))
    """
    word, *numbers = _WORD.findall(fold(text)) or [""]
    if word not in _VERBS:
        raise NotationError("not_a_move", text=text, choices=", ".join(_VERBS))
    verb = _VERBS[word]
    if len(numbers) != ARITY[verb] or not all(map(_NUMBER.fullmatch, numbers)):
        raise NotationError("move_form", text=text, example=_EXAMPLES[verb])
    return Move(verb, tuple(map(int, numbers)))


def parse_seat(text: str) -> Seat:
    name = fold(text)
    if name not in SEAT_NAMES:
        raise NotationError("not_a_seat", text=text)
    return seat_named(name)


def dashed(text: str) -> str:
    """As an option is spelled, however it was typed."""
    return re.sub("[ _-]+", "-", fold(text))


def parse_options(texts: Iterable[str], also_known: Iterable[str] = ()) -> tuple[str, ...]:
    """The options' exact names, once each and in the usual order. A slip may have meant one of `also_known`."""
    names: set[str] = set()
    for text in texts:
        name = dashed(text)
        if number := re.fullmatch(f"({'|'.join(NUMBERS)})(?:-(.*))?", name):
            name = _number_option(text, number[1], number[2] or "", names)
        elif name not in OPTIONS:
            raise _not_an_option(text, name, also_known)
        elif name in GROWING.values() and (other := names.intersection(GROWING.values()) - {name}):
            raise NotationError("two_numbers", text=name, other=other.pop())
        names.add(name)
    return tuple(name for name in OPTIONS if name in names)


def parse_rules(texts: Iterable[str]) -> Rules:
    return rules_of(parse_options(texts))


def _not_an_option(text: str, name: str, also_known: Iterable[str]) -> NotationError:
    spellings = {dashed(known): known for known in (*also_known, *OPTIONS)}
    begun = [known for known in spellings if known.startswith(f"{name}-")]
    if nearest := get_close_matches(name, spellings, 1) or begun:
        return NotationError("mistyped_option", text=text, nearest=spellings[nearest[0]])
    return NotationError("not_an_option", text=text, choices=", ".join(SHORT_FORMS))


def _number_option(text: str, number: str, value: str, earlier: set[str]) -> str:
    name = f"{number}-{re.sub('^0+(?=.)', '', value)}"
    # `parse_options` has merged repeated dashes, so a minus sign has to be looked for in the original text.
    if name not in OPTIONS or re.search("[ _-]-[0-9]", fold(text)):
        values = NUMBERS[number]
        raise NotationError("bad_number", text=text, number=number, least=values[0], most=values[-1])
    if other := next((other for other in earlier if other.startswith(number) and other != name), None):
        raise NotationError("two_numbers", text=name, other=other)
    return name


class PlacedCard(NamedTuple):
    number: Card
    lie: Lie
    dice: tuple[Die, ...] = ()

    def __str__(self) -> str:
        before, after = _BRACKETS[self.lie]
        dice = ",".join(f"{_SEAT_LETTERS[die.seat]}{die.bet}" for die in self.dice)
        return f"{before}{self.number}{after}" + (f":{dice}" if dice else "")


@dataclass(frozen=True)
class WrittenPosition:
    """A row that is ready for the resolution. Making one that no case could reach raises `PositionError`.

    Bets may total more than 10, as they can after the Medium's aid.

    >>> print(WrittenPosition.parse("（３）：r6，b4 (4)(9) 【1】 (5): Y5  6"))
    (3):R6,B4 (4) (9) [1] (5):Y5 6
    """

    cards: tuple[PlacedCard, ...]

    def __post_init__(self) -> None:
        _check_cards(self.cards)
        _check_lies(self.cards)
        _check_dice(self.cards)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    @classmethod
    def parse(cls, text: str) -> Self:
        if len(text) > MAX_TYPED_LENGTH:
            raise PositionError("long_position", limit=MAX_TYPED_LENGTH)
        # Some shells leave the quotes in, and none removes the curly ones of a Chinese keyboard.
        typed, text = text, fold(text).strip("\"'“”‘’")
        cards = []
        start = _skip_separators(text, 0)
        while start < len(text):
            card, end = _parse_card(text, start, typed)
            cards.append(card)
            start = _skip_separators(text, end)
        return cls(tuple(cards))

    def to_state(self, rules: Rules = STANDARD, professor: Seat | None = None) -> State:
        """A state for `rules.resolution.resolve`. `professor` is a seat that has used the Professor's aid."""
        numbers = [card.number for card in self.cards]
        hands = [number for number in CARDS if number not in numbers]
        state = State(SEATS[0], rules)
        if professor is not None:
            if PROFESSOR in numbers:
                raise PositionError("professor_in_row", seat=SEAT_NAMES[professor])
            if not rules.has_aid(PROFESSOR):
                raise PositionError("professor_without_aids", seat=SEAT_NAMES[professor])
            hands.remove(PROFESSOR)
            hands.insert(professor, PROFESSOR)
            state.aid_uses[professor] = 1
        state.phase, state.case = "resolution", 1
        state.cards = numbers + hands
        state.row = list(ROW_TOKENS)
        state.seen = [1 << token for token in HAND_TOKENS]
        for token, card in zip(ROW_TOKENS, self.cards, strict=True):
            if card.lie == "victim":
                state.victim = token
            elif card.lie == "down":
                state.down |= 1 << token
            state.dice[token] = card.dice
            for die in card.dice:
                state.staked[die.seat] += die.bet
                state.placed[die.seat] += 1
        return state


def _skip_separators(text: str, start: int) -> int:
    return len(text) - len(text[start:].lstrip(" ,"))


def _token(text: str, start: int, fault: int, typed: str) -> str:
    """The text to quote in an error: from the card's start to the end of the bad word, in its typed letter case."""
    fault = _skip_separators(text, fault)
    token = (text[start:fault] + text[fault:].partition(" ")[0]).strip()
    found = re.search(re.escape(token), typed, re.IGNORECASE)
    return found[0] if found else token


def _parse_card(text: str, start: int, typed: str) -> tuple[PlacedCard, int]:
    found = _CARD.match(text, start)
    lie = found and _LIES.get((found["open"] or "", found["close"] or ""))
    if not found or not lie:
        raise PositionError("not_a_card", token=_token(text, start, start, typed))
    if len(found["number"]) > 1:
        raise PositionError("card_number", token=_token(text, start, start, typed))
    dice, end = [], found.end()
    while found["colon"] and (die := _DIE.match(text, end)):
        dice.append(Die(Seat(_SEAT_LETTERS.index(die["seat"].upper())), int(die["bet"])))
        end = die.end()
    # No card begins with a letter, so a letter after a colon is a miswritten die. So is a die without its colon.
    letter_next = text[_skip_separators(text, end) :][:1].isalpha()
    if (found["colon"] and (letter_next or not dice)) or _DIE_WITHOUT_COLON.match(text, end):
        raise PositionError("not_a_die", token=_token(text, start, end, typed))
    if text[end : end + 1] not in " ,([" and text[end - 1] not in ")]":
        raise PositionError("not_a_card", token=_token(text, start, end, typed))
    return PlacedCard(Card(int(found["number"])), lie, tuple(dice)), end


def _check_cards(cards: tuple[PlacedCard, ...]) -> None:
    if len(cards) != ROW_SIZE:
        raise PositionError("card_count", found=len(cards))
    for index, card in enumerate(cards):
        if card.number not in CARDS:
            raise PositionError("card_number", token=str(card))
        if any(card.number == earlier.number for earlier in cards[:index]):
            raise PositionError("repeated_card", token=str(card), number=card.number)


def _check_lies(cards: tuple[PlacedCard, ...]) -> None:
    victims = [index for index, card in enumerate(cards) if card.lie == "victim"]
    if not victims:
        raise PositionError("no_victim")
    if len(victims) > 1:
        raise PositionError("second_victim", token=str(cards[victims[1]]))
    for index, card in enumerate(cards):
        if card.lie == "down" and cards[index + 1 if index < victims[0] else index - 1].lie == "up":
            raise PositionError("face_down_outside", token=str(card))


def _check_dice(cards: tuple[PlacedCard, ...]) -> None:
    placed: Counter[Seat] = Counter()
    for card in cards:
        if any(die.seat not in SEATS or die.bet not in FACES for die in card.dice):
            raise PositionError("not_a_die", token=str(card._replace(dice=())))
        for seat, count in Counter(die.seat for die in card.dice).items():
            placed[seat] += count
            if count > 1:
                raise PositionError("second_die", token=str(card), seat=SEAT_NAMES[seat])
            if placed[seat] > DICE_PER_SEAT:
                raise PositionError("fourth_die", token=str(card), seat=SEAT_NAMES[seat])
