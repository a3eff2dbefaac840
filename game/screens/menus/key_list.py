"""The list of keys."""

from game.app.dialog import Dialog
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import columns, inset, rows, split_left, split_top
from game.ui.keys import command_name
from game.ui.theme import Gap, Line
from game.words.i18n import t

GROUPS = {
    "everywhere": (
        ("Tab  ← ↑ ↓ →", "move"),
        ("Enter", "activate"),
        ("Esc", "back"),
        ("F1", "rulebook"),
        ("PgUp  PgDn", "pages"),
        ("F2", "language"),
        ("F3", "keys"),
        ("F4", "mute"),
        ("F11  Alt+Enter", "fullscreen"),
    ),
    "table": (
        ("Q  W  E  R", "actions"),
        ("1 – 6", "numbers"),
        ("X", "stop"),
        ("N  L", "notebook"),
        ("V  H", "peek"),
        ("Z", "take_back"),
        ("I", "what_if"),
        ("T", "hint"),
        ("P", "pause"),
        ("Z  X", "step"),
        ("S", "skip"),
    ),
    "boards": (
        ("A – F", "pick"),
        ("1 – 9", "who"),
        ("R", "random"),
        ("0", "suicide"),
        ("N", "next"),
        (f"{command_name()}+C / V", "clipboard"),
        ("0 – 3", "eyes"),
        ("T", "try_again"),
    ),
}


class KeysScene(Dialog):
    def draw(self, canvas: Canvas) -> None:
        longest = max(map(len, GROUPS.values()))
        body = self.frame(canvas, t("app.menu.keys"), 1220, 170 + 54 * longest)
        for (group, keys), column in zip(GROUPS.items(), columns(body, len(GROUPS), Gap.GUTTER), strict=True):
            title, column = split_top(column, Line.LARGE, Gap.TIGHT)
            canvas.text(t(f"app.keys.{group}"), title, theme.SUBHEADING, theme.BRASS)
            for (names, meaning), row in zip(keys, rows(column, longest), strict=False):
                cap, words = split_left(row, 116, Gap.ROOMY)
                canvas.plate(inset(cap, 0, 9), theme.WELL._replace(edge=theme.DIM_BRASS))
                canvas.text(names, inset(cap, Gap.TIGHT, Gap.CLOSE), theme.SMALL, theme.BRASS, "centre")
                canvas.text(t(f"app.keys.{meaning}"), words, theme.COMPACT)
