"""What the player is told while saving goes wrong. It has a strip of its own, so that it covers no control."""

import errno

from engine.errors import NewerFormatError
from game.i18n import t
from game.match_store import MatchStore
from game.settings import SettingsFile
from game.ui import theme
from game.ui.canvas import LAYOUT_SIZE, Canvas
from game.ui.geometry import Box, around, inset

HEIGHT = 32

_CAUSES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EROFS: "read_only",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.EEXIST: "no_folder",
    errno.ENOTDIR: "no_folder",
    errno.EBUSY: "busy",
}


def cause_of(error: OSError) -> str:
    """The system's own words are in English whatever the player's language, so the usual ones are translated."""
    key = _CAUSES.get(error.errno or 0)
    return t(f"errors.disk.{key}") if key else error.strerror or type(error).__name__


def warning(store: MatchStore, settings: SettingsFile) -> str:
    """The gravest thing that is wrong now, if anything is."""
    if store.failure:
        return t("app.not_saved", cause=cause_of(store.failure))
    if store.branched:
        return t("app.branched")
    if isinstance(settings.failure, NewerFormatError):
        return t("app.settings_newer")
    if settings.failure:
        return t("app.settings_not_saved", cause=cause_of(settings.failure))
    return ""


def with_room(whole: Canvas) -> Canvas:
    """The same surface, with an area that stops above the strip."""
    scale = min(whole.scale, whole.surface.height / (LAYOUT_SIZE[1] + HEIGHT))
    canvas = Canvas(whole.surface, scale, whole.text_scale)
    canvas.area.h -= HEIGHT
    return canvas


def draw(canvas: Canvas, words: str) -> None:
    strip = Box(0, canvas.area.bottom, canvas.area.w, HEIGHT)
    canvas.fill(Box(strip.topleft, (strip.w + 1, strip.h + 1)), theme.WARNING)
    taken = canvas.text(words, inset(strip, 44, 2), theme.SMALL, theme.INK, "centre")
    canvas.icon("warning", around((taken.left - 18, strip.centery), 20), theme.INK)
