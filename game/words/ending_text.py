"""An ending in words: its condition, and what happens in its example."""

from collections.abc import Sequence

from engine.analysis.endings.conditions import Clause
from engine.analysis.endings.suspect import Ending
from engine.model.cards import MEDIUM, PHOTOGRAPHER, STUDENT, Token
from engine.view import View
from game.words import card_text
from game.words.card_text import by_name
from game.words.i18n import capitalised, listed, t

MOST_TO_HOLD = 3  # parts of a condition and effects of its example, together
MOST_EFFECTS = 2  # that are spelled out
# These fates name their effect themselves.
_TOLD_BY = {"covered": STUDENT, "snapped": PHOTOGRAPHER}


def called(view: View, token: Token) -> str:
    """As it can be found on the table: by its letter while it is face down."""
    card = view.cards[token]
    return by_name(card.number) if card.face_up and card.number else card_text.letter(token)


def condition(view: View, token: Token, ending: Ending) -> str:
    """Empty if there is none, or if it is hard to take in. The example then stands alone."""
    wins = ending.final.murderer == token
    if any(clause.kind == "calm" for clause in ending.clauses):
        # "No unseen effect interferes" would contradict such an example, and is no reason to lose.
        shows_unseen_effect = not {*ending.effects}.isdisjoint(view.unseen)
        stands_alone = len(ending.clauses) == 1 and ending.turned is None
        if shows_unseen_effect or (stands_alone and not wins):
            return ""
        if stands_alone:
            return capitalised(t("band.yes_if_calm" if ending.usual else "band.yes_if_lucky", card=called(view, token)))
    parts = [] if ending.turned is None else [t("band.clause.turned", card=called(view, ending.turned))]
    for side in ("low", "high"):
        if letters := _letters(ending.clauses, side):
            parts.append(t(f"band.clause.{side}", cards=listed(letters), count=len(letters), victim=view.victim_number))
    for clause in reversed(ending.clauses):  # who a card is, and then who fires
        if clause.kind in ("is", "fires") and clause.number:
            parts.append(
                t(f"band.clause.{clause.kind}", card="".join(_letters([clause], "is")), who=by_name(clause.number))
            )
    for clause in ending.clauses:
        if clause.kind in ("left", "right", "calm", "quiet"):
            parts.append(t(f"band.clause.{clause.kind}", who=clause.number and by_name(clause.number)))
    key = "band.yes_if" if wins else "band.no_if"
    if not parts or len(parts) + len(ending.effects) > MOST_TO_HOLD:
        return ""
    return capitalised(t(key, clauses=_joined(parts), card=called(view, token)))


def story(view: View, token: Token, ending: Ending) -> str:
    """To follow its condition."""
    if condition(view, token, ending) or (not ending.clauses and ending.turned is None):
        return capitalised(t("band.story" if ending.sure else "band.example", story=course(view, token, ending)))
    return example(view, token, ending)


def example(view: View, token: Token, ending: Ending) -> str:
    """To stand without its condition, so it names the interrogation that it needs."""
    told = course(view, token, ending)
    if ending.turned is not None:
        told = t("band.comma").join([t("band.clause.turned", card=called(view, ending.turned)), told])
    return t("band.example", story=told)


def course(view: View, token: Token, ending: Ending) -> str:
    """As part of a sentence. Only the effects that matter to it are named."""
    telling, fired = ending.effects, ending.final.fired
    if ending.fate == "leaves" and (own := ending.deal[token]) in fired:
        # Later effects do not concern the card, but the Medium's explains the picture's murderer.
        telling = tuple(number for number in telling if number == MEDIUM or fired.index(number) < fired.index(own))
    effects = [t(f"band.effect.{number}") for number in telling if number != _TOLD_BY.get(ending.fate)]
    if len(effects) > MOST_EFFECTS:
        effects = [t("band.in_turn", who=listed(map(by_name, telling)))]
    fate = "tied_bets" if ending.fate in ("most_bets", "outbid") and _bets_are_tied(view, ending) else ending.fate
    told = t(f"band.fate.{fate}", card=called(view, token), other=called(view, ending.final.murderer))
    return t("band.then_clause", others=t("band.after_that").join(effects), last=told) if effects else told


def _bets_are_tied(view: View, ending: Ending) -> bool:
    """With the murderer's. The Medium then goes by the lower number."""
    final = ending.final
    rivals = (
        [token for token in view.row if token not in final.covered] if view.rules.medium_counts_removed else final.row
    )
    bets = {token: view.cards[token].bets for token in rivals}
    return [*bets.values()].count(bets[final.murderer]) > 1


def _letters(clauses: Sequence[Clause], kind: str) -> list[str]:
    return [card_text.letter(clause.token) for clause in clauses if clause.kind == kind and clause.token is not None]


def _joined(clauses: Sequence[str]) -> str:
    *others, last = clauses
    return t("band.last_clause", others=t("band.comma").join(others), last=last) if others else last
