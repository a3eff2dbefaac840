"""Why what the learner pressed is not what the lesson needs."""

from engine.model.cards import LEFT, Token, home_side
from engine.model.moves import Move
from engine.view import View
from game.board.move_input import MovePart
from game.board.targets import ActionButton, BetFace, RowCard
from game.match.draft import Draft
from game.progress.script import Ask, Do
from game.screens.campaign.lesson import Lesson
from game.words import card_text
from game.words.i18n import sentences, t
from game.words.narration import side_name


def why_wrong(lesson: Lesson, view: View, pressed: MovePart) -> str:
    cue = lesson.cue
    if isinstance(cue, Do):
        return _not_this_move(view, lesson.session.move(cue.move), pressed)
    assert isinstance(cue, Ask) and isinstance(pressed, RowCard)
    token = pressed.token
    card = card_text.label(view, token)
    values: dict[str, object] = {"card": card, "Card": card[:1].upper() + card[1:]}
    if cue.reasoning == "own":
        return lesson.words(f"{cue.key}_miss", **values)
    reason = _not_the_murderer if cue.reasoning == "murderer" else _not_on_the_wrong_side
    return reason(view, token, values)


def _not_this_move(view: View, move: Move, pressed: MovePart) -> str:
    match pressed:
        case ActionButton(verb):
            known = verb in ("interrogate", "inspect") and all(card.number for card in view.cards)
            why = t("campaign.miss.known" if known else f"campaign.miss.{verb}")
            return sentences(why, t(f"campaign.instead.{move.verb}"))
        case BetFace(bet):
            return t("campaign.miss.timid", bet=bet, best=move.amount)
        case RowCard() if move.verb == "aid":
            return t("campaign.miss.no_card")
        case RowCard(token):
            other = t("campaign.miss.other_card", card=card_text.label(view, token))
            return Draft(view).why_not_card(token, move.verb) or other


def _not_the_murderer(view: View, token: Token, values: dict[str, object]) -> str:
    if token == view.victim:
        return t("campaign.miss.victim")
    left = view.row.index(view.victim)
    long = max(left, len(view.row) - 1 - left)
    on_longer_side = (view.side(token) == LEFT) == (left == long)
    return t("campaign.miss.inner" if on_longer_side else "campaign.miss.shorter", long=long, **values)


def _not_on_the_wrong_side(view: View, token: Token, values: dict[str, object]) -> str:
    card, victim = view.cards[token], view.victim_number
    if token == view.victim:
        return t("campaign.miss.middle")
    if card.face_up:
        return t("campaign.miss.face_up", **values)
    assert card.number and victim
    side = home_side(card.number, victim)
    relation = t("narration.lower" if side == LEFT else "narration.higher", victim=victim)
    return t("campaign.miss.belongs", relation=relation, side=side_name(side), **values)
