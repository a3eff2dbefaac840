"""Why what the learner pressed is not what the lesson needs."""

from engine.cards import LEFT, home_side
from engine.moves import Move
from engine.view import View
from game.board.console import MovePart
from game.board.targets import ActionButton, BetFace, RowCard
from game.play.draft import Draft
from game.screens.tutorial.lesson import Lesson
from game.screens.tutorial.script import Ask, Do
from game.words import card_text
from game.words.i18n import sentences, t
from game.words.narration import side_name


def why_wrong(lesson: Lesson, view: View, pressed: MovePart) -> str:
    cue = lesson.cue
    assert isinstance(cue, Ask | Do)
    if isinstance(cue, Do) and (why := _not_this_move(view, lesson.session.move(cue.move), pressed)):
        return why
    assert isinstance(pressed, RowCard)
    token = pressed.token
    card = card_text.label(view, token)
    values: dict[str, object] = {"card": card, "Card": card[:1].upper() + card[1:]}
    if cue.reasoning == "own":
        return lesson.words(f"{cue.key}_miss", **values)
    reason = _not_the_murderer if cue.reasoning == "murderer" else _not_on_the_wrong_side
    return reason(view, token, values)


def _not_this_move(view: View, move: Move, pressed: MovePart) -> str:
    """Empty for a card that the action could take: the lesson has its own reason against that."""
    match pressed:
        case ActionButton(verb):
            known = verb in ("interrogate", "inspect") and all(card.number for card in view.cards)
            why = t("tutorial.miss.known" if known else f"tutorial.miss.{verb}")
            return sentences(why, t(f"tutorial.instead.{move.verb}"))
        case BetFace(bet):
            staked = view.seats[view.seat].staked
            key = "over" if staked + bet > view.rules.bet_cap else "timid"
            return t(f"tutorial.miss.{key}", bet=bet, best=move.amount, staked=staked, budget=view.rules.bet_cap)
        case RowCard(token):
            return t("tutorial.miss.no_card") if move.verb == "aid" else Draft(view).why_not_card(token, move.verb)


def _not_the_murderer(view: View, token: int, values: dict[str, object]) -> str:
    if token == view.victim:
        return t("tutorial.miss.victim")
    left = view.row.index(view.victim)
    short, long = sorted((left, len(view.row) - 1 - left))
    on_longer_side = (view.side(token) == LEFT) == (left == long)
    return t("tutorial.miss.inner" if on_longer_side else "tutorial.miss.shorter", short=short, long=long, **values)


def _not_on_the_wrong_side(view: View, token: int, values: dict[str, object]) -> str:
    card, victim = view.cards[token], view.victim_number
    if token == view.victim:
        return t("tutorial.miss.middle")
    if card.face_up:
        return t("tutorial.miss.face_up", **values)
    assert card.number and victim
    side = home_side(card.number, victim)
    relation = t("narration.lower" if side == LEFT else "narration.higher", victim=victim)
    return t("tutorial.miss.belongs", relation=relation, side=side_name(side), **values)
