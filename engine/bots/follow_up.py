"""What one hint leads a player to expect of the next, and what has become of that."""

from typing import NamedTuple

from engine.analysis.endings.suspect import LIKELY, POSSIBLE
from engine.bots.common_sense import backs, bets_left, has_die
from engine.bots.master.playouts import Made
from engine.bots.reasons.outlook import NOTICEABLE, WORTH_BACKING, Outlook, turn_up_of
from engine.bots.reasons.plans import turns_left
from engine.bots.reasons.points import Aids, Hopes, Plan, Reason, Tells, Turns, with_bet
from engine.bots.reasons.shifts import shift_of
from engine.bots.reasons.stakes import may_want
from engine.model.cards import Token
from engine.model.moves import Move, Verb
from engine.model.state import Act
from engine.view import View


class Named(NamedTuple):
    """A later move of the player's that a hint spoke of."""

    verb: Verb
    token: Token


class Aim(NamedTuple):
    """The card that a hint wants to win, and the moves for it that are still to be made."""

    favours: Token | None  # None if it only wants to spoil a rival's die
    moves: tuple[Named, ...] = ()


class Waits(NamedTuple):
    """The aim's moves are put off."""

    aim: Aim


class Dropped(NamedTuple):
    after: Act | None  # the news since then that bears most on it
    same_move: bool = False  # the move that was named is advised after all, for another end


def acts_since(earlier: View, move: Move, view: View) -> list[Act]:
    """From the advised move on. Empty unless that is the seat's last, so a hint that was ignored binds nothing."""
    before, now = ([act for act in one.acts if act.case == view.case] for one in (earlier, view))
    since = now[len(before) :]
    followed = [act.move for act in since if act.seat == view.seat] == [move]
    return since if followed and earlier.case == view.case and now[: len(before)] == before else []


def aim_of(move: Move, reason: Reason, view: View) -> Aim | None:
    """`view` is a later one, or else that of the hint itself."""
    step, picture = reason.step, reason.pictures[0]
    later = [step] * (step.move != move) + [made for made in picture.plan if made.seat == step.seat and made != step]
    if moves := tuple(Named(made.move.verb, made.token) for made in later if made.token is not None):
        spoils = isinstance(reason.point, Turns) and reason.point.seat not in (None, step.seat)
        return Aim(None if spoils else picture.token, moves)
    match reason.point:
        case Turns(None, shift):
            return _to_back(shift.token)
        case Turns(step.seat, shift):
            return Aim(shift.token)
        case Aids((view.victim,)) if view.victim is not None and not has_die(view, step.seat, view.victim):
            return _to_back(view.victim)
        case Hopes(token, number) if step.token is not None and view.numbers[step.token] == number:
            return Aim(token) if backs(view, token) else _to_back(token)
        case Tells(low, high) if step.token is not None:
            return _to_back(low if (view.numbers[step.token] or 0) < (view.victim_number or 0) else high)
    return Aim(step.token) if step.move.verb == "bet" and step.token is not None else None


def _to_back(token: Token) -> Aim:
    return Aim(token, (Named("bet", token),))


def still_open(view: View, aim: Aim) -> Aim:
    """If rivals have turned its cards up already, what is left is the bet, unless that has been made."""
    moves = tuple(named for named in aim.moves if named.verb == "bet" or not view.cards[named.token].face_up)
    if aim.moves and not moves and aim.favours is not None and not backs(view, aim.favours):
        return _to_back(aim.favours)
    return Aim(aim.favours, moves)


def now_loses_match(earlier: View, view: View, aim: Aim) -> bool:
    """Whether its card has come to win a rival the match."""
    return aim.favours is not None and may_want(earlier, aim.favours) and not may_want(view, aim.favours)


def went_as_hoped(earlier: View, hint: Reason, view: View, aim: Aim) -> bool:
    """Whether the card that the hint turned up has left the second of its pair as promising as it was."""
    if aim.favours is None or not (turn_up_of(hint.step) and (rest := _turnings(view, aim, None))):
        return False
    promised = Outlook(earlier, hint.pictures[0].plan).chance(aim.favours)
    return Outlook(view, rest).chance(aim.favours) > promised - NOTICEABLE


def left_by(reason: Reason, aim: Aim) -> Aim:
    """Without the move that this hint makes."""
    made = (reason.step.move.verb, reason.step.token)
    return Aim(aim.favours, tuple(named for named in aim.moves if named != made))


def carries_out(reason: Reason, aim: Aim) -> bool:
    return left_by(reason, aim) != aim


def _turnings(view: View, aim: Aim, but: Token | None) -> Plan:
    """The aim's, as far as they can still be made."""
    return tuple(
        Made(view.seat, view.round, Move(verb, (view.position(token),)), token)
        for verb, token in aim.moves
        if verb in ("interrogate", "flip") and token != but and not view.cards[token].locked
    )


def as_promised(view: View, aim: Aim, reason: Reason) -> Reason:
    """A card that was to be turned up for a die's sake is turned up for that, unless it does better by another."""
    step, point, _ = reason
    if aim.favours is None or not (turn_up_of(step) and carries_out(reason, aim)):
        return reason
    placed = backs(view, aim.favours)
    if not (placed or (bets_left(view) and turns_left(view, step.move))):
        return reason
    # A slight gain is told with the plan's other move, or the promise would seem to have shrunk.
    told = point if isinstance(point, Turns) and not point.shift.slight else None
    if told and (told.shift.token == aim.favours or told.seat == view.seat):
        return reason
    now = Outlook(view)
    hurts_a_rival = isinstance(point, Turns) and point.seat not in (None, view.seat)
    enough = max(LIKELY * hurts_a_rival, WORTH_BACKING * (not placed), now.chance(aim.favours) + NOTICEABLE)
    others = [made for made in _turnings(view, aim, step.token) if made.move.verb == step.move.verb == "interrogate"]
    plans = [(step,), *((step, made) for made in others if turns_left(view, step.move) > (not placed))]
    for then in (Outlook(view, plan) for plan in plans):
        if then.chance(aim.favours) >= enough:
            shift, picture = shift_of(now, then, aim.favours)
            return Reason(step, Turns(view.seat if placed else None, shift), (picture,))
    return reason


def gives_up_card(view: View, aim: Aim, reason: Reason) -> bool:
    """Whether it counts on a move that was named for one card's sake, but now for another end."""
    picture = reason.pictures[0]
    if aim.favours is None or aim.favours in (picture.token, picture.ending.final.murderer):
        return False
    named, pictured = _turnings(view, aim, None), [made.token for made in picture.plan]
    others = tuple(made for made in named if made.token not in pictured)
    if others == named:
        return False
    return not backs(view, aim.favours) or Outlook(view, picture.plan + others).chance(aim.favours) < POSSIBLE


def sequel_of(view: View, aim: Aim, since: list[Act], move: Move, reason: Reason) -> Waits | Dropped | None:
    """None if the new hint needs no word about the old."""
    rest, new = left_by(reason, aim), aim_of(move, reason, view)
    renamed = new.moves if new else ()
    if isinstance(reason.point, Turns) and reason.point.seat is None:
        renamed += (Named("bet", reason.point.shift.token),)
    if gives_up_card(view, aim, reason) or _serves_another_die(aim, reason):
        return dropped(view, aim, since, reason)
    if aim.moves and {*rest.moves} <= {*renamed}:
        bets_first = reason.step.move.verb == "bet" and reason.step.token == aim.favours and rest == aim
        return Waits(rest) if bets_first else None
    if _undoes(view, rest, reason):
        return dropped(view, rest, since, reason)
    if all(_is_pictured(named, reason) for named in rest.moves):
        return None
    waits = not (renamed or _was_upset(view, rest, since)) and _leaves_room(view, rest, move, reason)
    return Waits(rest) if waits else dropped(view, rest, since, reason)


def _was_upset(view: View, aim: Aim, since: list[Act]) -> bool:
    """Whether a rival has turned up the card that the plan was for."""
    turnings = (act for act in since if act.seat != view.seat and act.move.verb in ("interrogate", "flip"))
    return any(act.move.target(act.row) == aim.favours for act in turnings)


def _serves_another_die(aim: Aim, reason: Reason) -> bool:
    """Whether it makes a move that was named for one card's sake, to help the player's die on another."""
    step, point, _ = reason
    helps = isinstance(point, Turns) and point.seat == step.seat and aim.favours not in (None, point.shift.token)
    return helps and carries_out(reason, aim)


def _is_pictured(named: Named, reason: Reason) -> bool:
    return named.verb != "bet" and named.token in [made.token for made in reason.pictures[0].plan]


def _undoes(view: View, aim: Aim, reason: Reason) -> bool:
    """Whether it turns a card up against a die that the player was told to place or to help."""
    step, point, _ = reason
    if aim.favours is None or not turn_up_of(step):
        return False
    if not (backs(view, aim.favours) or Named("bet", aim.favours) in aim.moves):
        return False
    if isinstance(point, Turns) and point.shift.token == aim.favours:
        return point.shift.change in ("hurts", "ruins")
    named = _turnings(view, aim, step.token)  # the die may have had its chance only with these
    return Outlook(view, (step, *named)).chance(aim.favours) < Outlook(view, named).chance(aim.favours) - NOTICEABLE


def _leaves_room(view: View, aim: Aim, move: Move, reason: Reason) -> bool:
    step, (verb, token) = reason.step, aim.moves[0]
    owes_bet = verb != "bet" and aim.favours is not None and not backs(with_bet(view, reason), aim.favours)
    if turns_left(view, move) < len(aim.moves) + owes_bet or (verb == "flip" and view.phase == "cop"):
        return False
    if verb == "bet":
        worth_it = token == view.victim or Outlook(view, (step,)).chance(token) >= POSSIBLE
        return worth_it and bets_left(view) > 0 and step.move.verb != "bet"
    # A look that is told by a bet on the card to be turned up is for another plan.
    looks_to_back = step.move.verb == "inspect" and token in [picture.token for picture in reason.pictures]
    return step.token != token and not looks_to_back and not view.cards[token].locked


def dropped(view: View, aim: Aim, since: list[Act], reason: Reason) -> Dropped:
    cards = (aim.favours, *(named.token for named in aim.moves))

    def bearing(act: Act) -> tuple[bool, bool, int]:
        on_its_cards = act.seat != view.seat and bool(act.move.args) and act.move.target(act.row) in cards
        return on_its_cards, act.move.verb != "bet", act.move.amount

    after = max((act for act in reversed(since) if is_news(view, act)), key=bearing, default=None)
    return Dropped(after, same_move=carries_out(reason, aim))


def is_news(view: View, act: Act) -> bool:
    """A rival's look changes nothing, and the player's own move tells only what it showed."""
    if act.seat == view.seat:
        return act.move.verb in ("interrogate", "flip", "inspect")
    return act.move.verb not in ("inspect", "done")
