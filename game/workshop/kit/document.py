"""The kit's eight pages. Printed on both sides, they are four sheets: board, rules, cards, and tokens."""

from game.words import i18n
from game.words.i18n import t
from game.workshop.kit import backs, cards, cutting, symbols, tokens, wording
from game.workshop.kit.colours import GREY, TEAL
from game.workshop.kit.figure import Area, Figure, Style
from game.workshop.kit.kit_options import PAPERS, KitOptions
from game.workshop.kit.rules_pages import rules_pages
from game.workshop.kit.score_track import board
from game.workshop.kit.title_page import cover

MARGIN = 11
HEADER, FOOTER = 12.5, 6


def make_kit(options: KitOptions) -> bytes:
    """The PDF. This takes seconds and switches the language, so the window calls it in its worker process."""
    from game.workshop.kit.pdf import write_pdf  # fpdf2 is slow to import, and the window never needs it

    i18n.set_language(options.language)
    return write_pdf(pages(options), options)


def pages(options: KitOptions) -> list[tuple[str, Figure]]:
    """Each with its title."""
    names = ("cover", "board", "playing", "resolving", "faces", "backs", "aids", "aid_backs")
    sheets = {name: Figure(*PAPERS[options.paper]) for name in names}
    whole = sheets["cover"].area.inset(MARGIN)
    body = Area(whole.x, whole.y + HEADER, whole.w, whole.h - HEADER - FOOTER)
    sheets["cover"].add(cover(options, whole.w, whole.h - FOOTER), whole.x, whole.y)
    contents = [board(options, body.w, body.h), *rules_pages(options.rules, body.w, body.h)]
    for name, content in zip(names[1:4], contents, strict=True):
        _draw_margins(sheets[name], whole, name, options)
        sheets[name].add(content, body.x, body.y)
    cards.draw_faces(sheets["faces"], options)
    backs.draw_backs(sheets["backs"], ink_saver=options.ink_saver)
    tokens.draw_sheet(sheets["aids"], options, back=False)
    tokens.draw_sheet(sheets["aid_backs"], options, back=True)
    for number, sheet in enumerate(sheets.values(), 1):
        _draw_number(sheet, whole, number, is_cut=number > len(contents) + 1)
    return [(t(f"kit.page.{name}"), sheet) for name, sheet in sheets.items()]


def _draw_margins(page: Figure, whole: Area, name: str, options: KitOptions) -> None:
    y, small = whole.y + 3, Style("sans", 7, GREY)
    page.text(t("common.title"), (whole.x, y), Style("serif", 17, TEAL), "left")
    page.text(t(f"kit.page.{name}"), (whole.right, y + 0.6), Style("serif", 11, TEAL), "right")
    symbols.ornament(page, (whole.centre[0], whole.y + 8), whole.w)
    page.text(t("kit.cover.byline"), (whole.x, whole.bottom - 1), small, "left")
    page.text(wording.rules_name(options), (whole.right, whole.bottom - 1), small, "right")


def _draw_number(page: Figure, whole: Area, number: int, *, is_cut: bool) -> None:
    """At the foot. Letter has no room there on a sheet that is cut up, but it has at the side."""
    at, block = (whole.centre[0], whole.bottom - 1), cutting.block_of(page)
    if is_cut:
        below = (at[0], block.bottom + backs.TILE_HEIGHT / 2 + 3)
        at = below if below[1] < page.height - 7 else (block.right + backs.TILE_WIDTH / 2 + 1.4, block.bottom - 7)
    page.text(str(number), at, Style("serif", 8, TEAL))
