"""A figure of the kit as SVG, for the manual."""

from html import escape

from game.workshop.kit.colours import Colour, hex_of
from game.workshop.kit.figure import MM_PER_POINT, Figure, Label, Point, Shape

MARGIN = 2  # millimetres of paper round it, so that it reads on a dark page too
PIXELS_PER_MM = 4.2
_STYLE = (
    ".sans{font-family:'Noto Sans CJK SC','Noto Sans',Arial,'PingFang SC','Microsoft YaHei',sans-serif}"
    ".serif{font-family:'Noto Serif CJK SC','Noto Serif','Times New Roman',serif;font-weight:700}"
)
_ANCHORS = {"left": "", "centre": ' text-anchor="middle"', "right": ' text-anchor="end"'}


def svg(figure: Figure) -> str:
    """In tenths of a millimetre, which need no decimals."""
    width, height = figure.width + 2 * MARGIN, figure.height + 2 * MARGIN
    size = f'width="{width * PIXELS_PER_MM:.0f}" height="{height * PIXELS_PER_MM:.0f}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width * 10:.0f} {height * 10:.0f}">',
        f'<style>{_STYLE}</style><rect width="100%" height="100%" rx="15" fill="#fff"/>',
    ]
    shapes: dict[str, str] = {}
    for origin, mark in figure.marks(MARGIN, MARGIN):
        if isinstance(mark, Label):
            lines.append(_text(origin, mark))
        elif isinstance(mark, Shape):
            # The same few cards and signs come again and again.
            name = shapes.setdefault(_path(mark), f"s{len(shapes)}")
            lines.append(f'<use href="#{name}" {_place(origin, mark.contours[0][0][0])}/>')
        else:
            raise TypeError("a diagram holds no art")
    definitions = (f'<path id="{name}" {path}/>' for path, name in shapes.items())
    return "\n".join([*lines, "<defs>", *definitions, "</defs></svg>\n"])


def _tenths(value: float) -> int:
    return round(round(value, 6) * 10)


def _place(origin: Point, at: Point) -> str:
    return f'x="{_tenths(origin[0] + at[0])}" y="{_tenths(origin[1] + at[1])}"'


def _paint(colour: Colour | None) -> str:
    return hex_of(colour) if colour else "none"


def _text(origin: Point, label: Label) -> str:
    face, size, colour = label.style
    look = f'class="{face}" font-size="{size * MM_PER_POINT * 10:.1f}" fill="{hex_of(colour)}"{_ANCHORS[label.align]}'
    return f"<text {_place(origin, label.at)} {look}>{escape(label.text, quote=False)}</text>"


def _path(shape: Shape) -> str:
    """Measured from its own first point."""
    (left, top), paint, route = shape.contours[0][0][0], shape.paint, ""
    for contour in shape.contours:
        for index, piece in enumerate(contour):
            route += "C" if len(piece) > 1 else "L" if index else "M"
            route += " ".join(f"{_tenths(x - left)} {_tenths(y - top)}" for x, y in piece)
        route += "Z" if shape.closed else ""
    look = f'fill="{_paint(paint.fill)}"' + (' fill-rule="evenodd"' if shape.even_odd else "")
    if paint.stroke:
        look += f' stroke="{hex_of(paint.stroke)}" stroke-width="{paint.width * 10:.1f}"'
    return f'd="{route}" {look}' + (f' stroke-dasharray="{_tenths(paint.dash)}"' if paint.dash else "")
