"""What the title screen has no entry for: things to look up, and the designer's tools."""

from functools import partial

from engine.model.rule_set import STANDARD
from game.app import to
from game.app.dialog import Dialog
from game.app.scene import Host
from game.screens.menus.credits import CreditsScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box, columns, split_top
from game.ui.theme import Button, Gap, Line
from game.ui.widgets import button, tile
from game.words.i18n import t

TILE_HEIGHT, TOOL_HEIGHT = 150, 68

FOR_PLAYERS = (
    ("records", "star", to.Records()),
    ("matches", "list", to.MatchList()),
    ("rulebook", "book", to.Rulebook()),
)
FOR_THE_DESIGNER = (
    ("sandbox", "flask", to.Sandbox()),
    ("lab", "chart", to.Lab()),
    ("print", "printer", to.Print(STANDARD)),
)


class MoreScene(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.controls.focus("records")

    def draw(self, canvas: Canvas) -> None:
        tiles, body = split_top(self.frame(canvas, t("app.title.more"), 940, 484), TILE_HEIGHT, Gap.GUTTER)
        for (id, icon, route), cell in zip(FOR_PLAYERS, _cells(tiles), strict=True):
            tile(canvas, id, cell, icon, t(f"app.more.{id}"), t(f"app.more.{id}_note"), partial(self.nav.go, route))
        heading, body = split_top(body, Line.HEADING, Gap.SNUG)
        tools, foot = split_top(body, TOOL_HEIGHT, Gap.GUTTER)
        canvas.text(t("app.more.designer"), heading, theme.SUBHEADING, theme.BRASS, "centre")
        for (id, icon, route), cell in zip(FOR_THE_DESIGNER, _cells(tools), strict=True):
            label, note = t(f"app.more.{id}"), t(f"app.more.{id}_note")
            button(canvas, id, cell, label, partial(self.nav.go, route), icon=icon, note=note, look="quiet")
        box = centred_box(foot.center, Button.BACK_WIDTH, Button.SMALL)
        button(canvas, "credits", box, t("app.credits.title"), self._open_credits, look="quiet", style=theme.SMALL)

    def _open_credits(self) -> None:
        self.nav.push(CreditsScene(self.host))


def _cells(row: Box) -> list[Box]:
    return columns(row, 3, Gap.WIDE)
