"""Figures as the pages of a PDF: outlines as vectors, and text as text in the game's fonts."""

import os
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache, partial
from io import BytesIO

from fpdf import FPDF, ViewerPreferences
from fpdf.enums import Duplex, IntersectionRule

import assets
from game import __version__
from game.words.glyphs import font_for
from game.words.i18n import t
from game.workshop.kit import portraits
from game.workshop.kit.colours import hex_of
from game.workshop.kit.figure import Figure, Label, Picture, Point, Shape
from game.workshop.kit.kit_options import PAPERS, KitOptions
from game.workshop.kit.typesetting import width_of

_UNDATED = datetime(2000, 1, 1, tzinfo=UTC)  # so that the same options always give the same bytes


def write_pdf(pages: Sequence[tuple[str, Figure]], options: KitOptions) -> bytes:
    """Each page comes with its title in the reader's table of contents."""
    pdf = FPDF(unit="mm", format=PAPERS[options.paper])
    pdf.set_auto_page_break(False)
    pdf.set_title(t("kit.document"))
    pdf.set_author(t("kit.designer"))
    pdf.set_creator(f"detective-game {__version__}")
    pdf.set_lang(options.language)
    pdf.set_creation_date(_UNDATED)
    pdf.viewer_preferences = ViewerPreferences(print_scaling="None", duplex=Duplex.DUPLEX_FLIP_LONG_EDGE)
    for face in ("sans", "serif"):
        pdf.add_font(f"kit-{face}", fname=os.fsdecode(assets.path(f"fonts/{font_for(face)}.otf")))
    jpeg = cache(partial(portraits.jpeg, line_art=options.ink_saver))  # each picture appears many times
    for title, page in pages:
        pdf.add_page()
        pdf.start_section(title)
        for origin, mark in page.marks():
            if isinstance(mark, Shape):
                _draw_shape(pdf, origin, mark)
            elif isinstance(mark, Label):
                _draw_label(pdf, origin, mark)
            else:
                _draw_picture(pdf, origin, mark, jpeg(mark.art))
    return bytes(pdf.output())


def _draw_shape(pdf: FPDF, origin: Point, shape: Shape) -> None:
    paint = shape.paint
    with pdf.new_path() as path:
        style = path.style
        style.fill_color = hex_of(paint.fill) if paint.fill else None
        style.stroke_color = hex_of(paint.stroke) if paint.stroke else None
        style.stroke_width = paint.width
        style.stroke_dash_pattern = paint.dash or None
        style.intersection_rule = IntersectionRule.EVENODD if shape.even_odd else IntersectionRule.NONZERO
        style.auto_close = False
        for contour in shape.contours:
            for index, piece in enumerate(contour):
                numbers = [round(value + offset, 2) for at in piece for value, offset in zip(at, origin, strict=True)]
                (path.curve_to if len(piece) > 1 else path.line_to if index else path.move_to)(*numbers)
            if shape.closed:
                path.close()


def _draw_label(pdf: FPDF, origin: Point, label: Label) -> None:
    back = width_of(label.text, label.style) * {"left": 0, "centre": 0.5, "right": 1}[label.align]
    pdf.set_font(f"kit-{label.style.face}", size=label.style.size)
    pdf.set_text_color(*label.style.colour)
    pdf.text(origin[0] + label.at[0] - back, origin[1] + label.at[1], label.text)


def _draw_picture(pdf: FPDF, origin: Point, picture: Picture, jpeg: bytes) -> None:
    (x, y), area, window = origin, picture.area, picture.window
    clip = pdf.elliptic_clip if picture.round else pdf.rect_clip
    with clip(x + window.x, y + window.y, window.w, window.h):
        pdf.image(BytesIO(jpeg), x + area.x, y + area.y, area.w, area.h)
