"""Who made the game, and with what."""

from game import __version__
from game.app.dialog import Dialog
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import split_top
from game.ui.theme import Gap, Line
from game.words.i18n import t

LIBRARIES = (
    "Python  ·  pygame-ce (LGPL)  ·  SDL  ·  FreeType  ·  HarfBuzz  ·  Pillow  ·  fpdf2 (LGPL)  ·  fontTools\n"
    "pydantic  ·  filelock  ·  platformdirs  ·  Click  ·  tqdm  ·  tabulate  ·  wcwidth  ·  unicode-segmentation-rs"
)


class CreditsScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, t("app.credits.title"), 940, 560)
        sections = (
            ("design", t("app.credits.designer"), theme.TITLE),
            ("fonts", t("app.credits.noto"), theme.BODY),
            ("libraries", LIBRARIES, theme.BODY),
        )
        for name, words, style in sections:
            heading, body = split_top(body, Line.HEADING)
            lines, body = split_top(body, 2 * Line.BODY, Gap.MARGIN)
            canvas.text(t(f"app.credits.{name}"), heading, theme.SUBHEADING, theme.BRASS, "centre")
            canvas.text(words, lines, style, align="centre")
        canvas.text(t("app.credits.edition", version=__version__), body, theme.SMALL, theme.MUTED, "centre")
