"""A play-out as something to tell and to picture: the move and the effects that decide it, and one card's fate."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from engine.analysis.decisive import resolved, telling_effects
from engine.analysis.endings.deals import Final, TurnUp
from engine.analysis.endings.suspect import Ending, fate_of
from engine.bots.master.playouts import Made, PlayoutResult
from engine.model.cards import ASSISTANT, ROW_SIZE, SALARYMAN, SEATS, STUDENT, Card, Token
from engine.model.moves import Move
from engine.model.state import Die, State
from engine.rules.scoring import winnings
from engine.view import View

_READ = 100  # play-outs, which are enough to find the commonest course
_EASE = (1, 0.9, 0.5, 0.2)  # by how many moves and effects would have to be told
_USUAL = 0.6


class Sequel(NamedTuple):
    """One way for the case to go on to its end. The deal agrees with the view, and owes nothing to the true one."""

    deal: tuple[Card, ...]  # by token, the hands included
    moves: tuple[Move, ...]
    token: Token  # the card whose fate is told
    ending: Ending  # `sure` if this is the usual way for that to come about
    turn: Made | None  # a later turning up without which another card would be the murderer
    on_the_way: tuple[Token, ...]  # the other cards that are turned up later
    last_word: bool  # that is made in the last turn, of a case that is no longer than it must be
    dice: tuple[tuple[Die, ...], ...]
    won: tuple[int, ...]  # by seat: what its die on the card scores


def typical(view: View, token: Token, examples: Sequence[PlayoutResult], among: Sequence[PlayoutResult]) -> Sequel:
    """The example with the commonest course that is short to tell. It is `sure` if most of `among` go that way."""
    told = [_sequel(view, playout, token) for playout in examples[:_READ]]
    counts = Counter(_gist(sequel) for sequel, _ in told)

    def merit(pair: tuple[Sequel, int]) -> tuple[float, int, int]:
        sequel, length = pair
        ease = _EASE[min(length, len(_EASE) - 1)]
        return counts[_gist(sequel)] * ease, -len(sequel.on_the_way), -len(sequel.ending.final.fired)

    best, _ = max(told, key=merit)
    alike = [_gist(_sequel(view, playout, token)[0]) == _gist(best) for playout in among[:_READ]]
    return best._replace(ending=best.ending._replace(sure=sum(alike) >= _USUAL * len(alike)))


def deciding_turns(view: View, playout: PlayoutResult) -> list[Made]:
    """The cards turned up after the first move without which, each taken alone, the murderer would be another."""
    turns = filter(_turns_up, playout.made[1:])
    return [turn for turn in turns if murderer_without(view, playout, turn) != playout.end.murderer]


def murderer_without(view: View, playout: PlayoutResult, turn: Made) -> Token:
    return resolved(_closed(view, playout, without=turn)).murderer


def _sequel(view: View, playout: PlayoutResult, token: Token) -> tuple[Sequel, int]:
    """With how much there is to follow: the moves and effects that decide it."""
    end, closed, turns = playout.end, _closed(view, playout), deciding_turns(view, playout)
    final = Final(tuple(end.row), end.victim, end.murderer, end.fired, end.covered)
    effects = telling_effects(closed)
    ending = Ending(None, (), tuple(end.cards[:ROW_SIZE]), final, effects, fate_of(closed, token), sure=False)
    turn, last = turns[-1] if turns else None, playout.made[-1]
    last_word = turn is not None and (turn.seat, turn.round) == (last.seat, last.round)
    last_word = last_word and last.round == max(view.round, view.rules.rounds)
    moves = tuple(made.move for made in playout.made)
    won = tuple(winnings(end, seat, token).points if token == end.murderer else 0 for seat in SEATS)
    others = tuple(up.token for made in playout.made[1:] if made is not turn and (up := turn_up_of(made)))
    sequel = Sequel(tuple(end.cards), moves, token, ending, turn, others, last_word, tuple(end.dice), won)
    # If a card leaves because another was turned up, the link is an effect that no longer fires, which is not told.
    untold = 2 if turn and ending.fate == "leaves" else 0
    return sequel, len(turns) + len(told_effects(ending)) + untold


def told_effects(ending: Ending) -> tuple[Card, ...]:
    """Whether a card leaves depends only on the victim and on the side that it is found on."""
    leaves = ending.fate == "leaves"
    return tuple(number for number in ending.effects if not leaves or number in (STUDENT, SALARYMAN, ASSISTANT))


def _gist(sequel: Sequel) -> Hashable:
    ending, turn = sequel.ending, sequel.turn
    murderer = None if ending.fate in ("leaves", "snapped", "covered") else ending.final.murderer
    return ending.fate, murderer, told_effects(ending), turn and (turn.seat, turn.token, turn.move.verb)


def _turns_up(made: Made) -> bool:
    return made.move.verb in ("interrogate", "flip")


def turn_up_of(made: Made) -> TurnUp | None:
    if made.token is None or not _turns_up(made):
        return None
    return TurnUp(made.token, "reversed" if made.move.verb == "flip" else "interrogated")


def _closed(view: View, playout: PlayoutResult, without: Made | None = None) -> State:
    """The table just before the play-out's resolution."""
    state = view.imagine(playout.end.cards)
    state.dice = list(playout.end.dice)
    for made in playout.made:
        if made is not without and (turn_up := turn_up_of(made)):
            turn_up.apply(state)
    return state
