"""What one hint leads a player to expect of the next, and what has become of that."""

from typing import NamedTuple

from engine.analysis.endings.suspect import LIKELY, POSSIBLE
from engine.bots.common_sense import backs, bets_left, has_die
from engine.bots.master.playouts import Made
from engine.bots.reasons.outlook import NOTICEABLE, Outlook, turn_up_of
from engine.bots.reasons.plans import turns_left
from engine.bots.reasons.points import Aids, Plan, Reason, SetsUp, Shift, Tells, Turns, with_bets
from engine.bots.reasons.shifts import shift_of
from engine.bots.reasons.stakes import hopes_for, may_want
from engine.model.cards import Token
from engine.model.moves import Move, Verb
from engine.model.state import Act
from engine.view import View


class Aim(NamedTuple):
    """The card that a hint wants to win, and the next move that it named, if any."""

    favours: Token
    verb: Verb | None = None
    token: Token | None = None


class Waits(NamedTuple):
    """The move that was named is still to be made."""

    aim: Aim


class Dropped(NamedTuple):
    after: Act | None  # the news since then that bears most on it


def acts_since(earlier: View, move: Move, view: View) -> list[Act]:
    """From the advised move on. Empty unless that is the seat's last, so a hint that was ignored binds nothing."""
    before, now = ([act for act in one.acts if act.case == view.case] for one in (earlier, view))
    since = now[len(before) :]
    followed = [act.move for act in since if act.seat == view.seat] == [move]
    return since if followed and earlier.case == view.case and now[: len(before)] == before else []


def aim_of(move: Move, reason: Reason, view: View) -> Aim | None:
    """`view` is a later one, or else that of the hint itself."""
    step, point, pictures = reason
    if isinstance(point, Aids) and point.bets:
        step = point.bets[0]
    if step.move != move and step.token is not None:
        return Aim(pictures[0].token, step.move.verb, step.token)
    match point:
        case SetsUp(_, shift) | Turns(_, shift) if (later := _next(shift, step)) and later.seat == step.seat:
            return Aim(shift.token, later.move.verb, later.token)
        case Turns(None, shift):
            return Aim(shift.token, "bet", shift.token)
        case Turns(step.seat, shift):
            return Aim(shift.token)
        case Aids((view.victim,)) if view.victim is not None and not has_die(view, step.seat, view.victim):
            return Aim(view.victim, "bet", view.victim)
        case Tells(low, high) if step.token is not None:
            best = low if (view.numbers[step.token] or 0) < (view.victim_number or 0) else high
            return Aim(best, "bet", best)
    return Aim(step.token) if step.move.verb == "bet" and step.token is not None else None


def _next(shift: Shift, step: Made) -> Made | None:
    return next((made for made in shift.plan if made != step), None)


def still_open(view: View, aim: Aim) -> Aim:
    """If a rival has turned its card up already, what is left is the bet, unless that has been made."""
    if aim.token is None or aim.verb == "bet" or not view.cards[aim.token].face_up:
        return aim
    return Aim(aim.favours) if backs(view, aim.favours) else Aim(aim.favours, "bet", aim.favours)


def rest_of(view: View, aim: Aim, last: Reason) -> Aim:
    """The other move of a plan of two, if it is still to be made; or else the same aim."""
    for made in last.pictures[0].plan:
        if _can_be_made(view, made) and made.seat == view.seat and made.token != aim.token:
            return Aim(aim.favours, made.move.verb, made.token)
    return aim


def carries_out(reason: Reason, aim: Aim) -> bool:
    steps = reason.point.bets if isinstance(reason.point, Aids) and reason.point.bets else (reason.step,)
    return any((step.move.verb, step.token) == aim[1:] for step in steps)


def as_promised(view: View, aim: Aim, last: Reason, reason: Reason) -> Reason:
    """A card that was to be turned up for a die's sake is turned up for that, unless it does better by another."""
    step, point, _ = reason
    named = [made for made in last.pictures[0].plan if made.seat == view.seat and _can_be_made(view, made)]
    was_named = carries_out(reason, aim) or turn_up_of(step) in map(turn_up_of, named)
    if not (turn_up_of(step) and was_named and hopes_for(view, aim.favours)):
        return reason
    if isinstance(point, Turns) and (point.shift.token == aim.favours or point.seat == view.seat):
        return reason
    now = Outlook(view)
    hurts_a_rival = isinstance(point, Turns) and point.seat is not None
    enough = max(LIKELY * hurts_a_rival, now.chance(aim.favours) + NOTICEABLE)
    others = [made for made in named if made.token != step.token and made.move.verb == step.move.verb == "interrogate"]
    plans = [(step,), *((step, made) for made in others if turns_left(view, step.move))]
    for then in (Outlook(view, plan) for plan in plans):
        if then.chance(aim.favours) >= enough:
            shift, picture = shift_of(now, then, aim.favours)
            return Reason(step, Turns(view.seat, shift), (picture,))
    return reason


def _can_be_made(view: View, made: Made) -> bool:
    return made.token is not None and not (view.cards[made.token].face_up or view.cards[made.token].locked)


def sequel_of(
    view: View, aim: Aim, since: list[Act], last: Reason, move: Move, reason: Reason
) -> Waits | Dropped | None:
    """None if the new hint needs no word about the old."""
    new = aim_of(move, reason, view)
    if carries_out(reason, aim) or (aim.verb and new and new[1:] == aim[1:]):
        return None
    if not _undoes(view, aim, reason):
        if not aim.verb or (aim.verb != "bet" and aim.token in [made.token for made in reason.pictures[0].plan]):
            return None
        needed = 1 + (aim.verb != "bet" and not backs(with_bets(view, reason), aim.favours))  # the bet takes a turn too
        needed += (rest := rest_of(view, aim, last)) != aim and not carries_out(reason, rest)
        if not (new and new.verb) and turns_left(view, move) >= needed and _leaves_room(view, aim, reason):
            return Waits(aim)
    news = (act for act in reversed(since) if is_news(view, act))
    return Dropped(max(news, key=lambda act: _bearing(view, aim, act), default=None))


def _undoes(view: View, aim: Aim, reason: Reason) -> bool:
    """Whether it turns a card up against a die that the player was told to place or to help."""
    step, point, _ = reason
    if not (turn_up_of(step) and (backs(view, aim.favours) or aim.verb == "bet")):
        return False
    if isinstance(point, Turns) and point.shift.token == aim.favours:
        return point.shift.change in ("hurts", "ruins")
    # The die may have had its chance only with the move that was named.
    named: Plan = ()
    if aim.verb in ("interrogate", "flip") and aim.token is not None and aim.token != step.token:
        named = (Made(view.seat, view.round, Move(aim.verb, (view.position(aim.token),)), aim.token),)
    return Outlook(view, (step, *named)).chance(aim.favours) < Outlook(view, named).chance(aim.favours) - NOTICEABLE


def _leaves_room(view: View, aim: Aim, reason: Reason) -> bool:
    step = reason.step
    if not may_want(view, aim.favours) or (aim.verb == "flip" and view.phase == "cop"):
        return False
    if aim.verb == "bet":
        worth_it = aim.favours == view.victim or Outlook(view, (step,)).chance(aim.favours) >= POSSIBLE
        return worth_it and bets_left(view) > 0 and step.move.verb != "bet"
    return aim.token is not None and step.token != aim.token and not view.cards[aim.token].locked


def is_news(view: View, act: Act) -> bool:
    """A rival's look changes nothing, and the player's own move tells only what it showed."""
    if act.seat == view.seat:
        return act.move.verb in ("interrogate", "flip", "inspect")
    return act.move.verb not in ("inspect", "done")


def _bearing(view: View, aim: Aim, act: Act) -> tuple[bool, bool, int]:
    move = act.move
    on_its_cards = act.seat != view.seat and bool(move.args) and move.target(act.row) in (aim.favours, aim.token)
    return on_its_cards, move.verb != "bet", move.amount
