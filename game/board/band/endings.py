"""How a card would turn out to be the murderer, and what would stop it."""

from collections.abc import Sequence
from functools import partial

from engine.analysis.endings.suspect import Ending, Suspect, suspect, with_die
from engine.analysis.turn_order import turns_to_come
from engine.model.cards import Token
from engine.model.state import Die
from engine.view import View
from game.board.band import small_cards
from game.board.band.frame import draw_title, words_panel
from game.board.band.small_cards import SmallCard, draw_small_row, is_caught
from game.board.parts import Panel
from game.match.foresight import Foresight
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, split_top
from game.ui.theme import Colour, Gap
from game.words import ending_text
from game.words.ending_text import called
from game.words.i18n import capitalised, sentences, t

_COLOURS = {
    "certain": theme.AID,
    "likely": theme.AID,
    "possible": theme.BRASS,
    "long_shot": theme.MUTED,
    "cannot": theme.MUTED,
}


def ending_panels(
    foresight: Foresight | None, view: View, token: Token, names: Sequence[str], die: Die | None = None
) -> list[Panel]:
    """None if the table thinks unaided, and blank ones until they have been worked out. `die` is a drafted bet."""
    if not (foresight and foresight.endings()):
        return []
    if not (found := foresight.ask(suspect, view, token, die)):
        return [lambda canvas, box: None] * 2
    title = t(f"band.{'victim' if token == view.victim else 'prospect'}.{found.prospect}", card=called(view, token))
    # The likelier ending comes first, since that is the one that the title speaks of.
    unlikely = found.prospect in ("long_shot", "cannot")
    first, second = (found.stop, found.how) if unlikely else (found.how, found.stop)
    assert first
    panel = partial(_panel, with_die(view, token, die), token, names)
    panels = [panel(capitalised(title), _COLOURS[found.prospect], first)]
    stopping = "would_stop" if token == view.victim else "would_clear"
    other = t(f"band.{'would_take' if unlikely else stopping}", card=called(view, token))
    if found.outbid:
        seat, rival = found.outbid
        return [*panels, words_panel(other, t("band.outbid", name=names[seat], card=called(view, rival)))]
    if second:
        return [*panels, panel(other, theme.WARNING, second)]
    if view.to_move is None:
        return panels
    settled = t(f"band.{_why_settled(view, token, found)}", card=called(view, token))
    by_bets = t("band.medium_may") if unlikely and found.open_to_bets and found.movers and not die else ""
    return [*panels, words_panel(other, sentences(settled, by_bets))]


def _why_settled(view: View, token: Token, found: Suspect) -> str:
    if not found.movers:
        return "no_move"
    if found.prospect == "certain" and found.movers == {view.viewer}:
        return "own_move"
    if token == view.victim:
        return "none_changes"
    return "none_convicts" if found.prospect == "cannot" else "none_clears"


def _panel(view: View, token: Token, names: Sequence[str], title: str, colour: Colour, ending: Ending) -> Panel:
    condition, words = ending_text.condition(view, token, ending), ending_text.story(view, token, ending)
    if (
        ending.turned is not None
        and view.closing
        and (coming := turns_to_come(view))
        and coming[-1].seat != view.viewer
    ):
        words = sentences(words, t("band.moves_last", name=names[coming[-1].seat]))

    def draw(canvas: Canvas, box: Box) -> None:
        box = draw_title(canvas, box, title, colour)
        text, row = split_top(box, box.h - small_cards.HEIGHT - Gap.CLOSE, Gap.CLOSE)
        canvas.text(
            _fitting(canvas, text, condition, words, ending_text.example(view, token, ending)),
            text,
            theme.COMPACT,
            vertical="top",
        )
        draw_small_row(canvas, row, view, pictured(view, token, ending))

    return draw


def _fitting(canvas: Canvas, box: Box, condition: str, story: str, example: str) -> str:
    """Where both will not fit, the condition goes, since the picture cannot be read without its story."""
    apart, together = f"{condition}\n{story}".strip(), sentences(condition, story)
    if canvas.measure(apart, theme.COMPACT, box.w)[1] <= box.h:
        return apart
    return together if not condition or canvas.measure(together, theme.FOOTNOTE, box.w)[1] <= box.h else example


def pictured(view: View, token: Token, ending: Ending) -> list[SmallCard]:
    """The final row, and then the cards that left.

    A card shows its face only if it is known, or if the ending depends on who it is.
    """
    final = ending.final
    named = {*view.numbers, *ending.effects, *(clause.number for clause in ending.clauses if clause.kind != "quiet")}
    gone = [other for other in dict.fromkeys([token, final.murderer, *view.row]) if other not in final.row]
    return [
        SmallCard(
            other,
            ending.deal[other] if ending.deal[other] in named else None,
            victim=other == final.victim,
            guilty=other == final.murderer,
            subject=other == token,
            gone=other in gone,
            caught=is_caught(final, other),
        )
        for other in (*final.row, *gone)
    ]
