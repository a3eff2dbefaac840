"""What the player is told while saving goes wrong."""

import errno

from engine.errors import GameError, NewerFormatError
from game.saves.settings import SettingsFile
from game.saves.store import MatchStore
from game.words.i18n import t

_CAUSES = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EROFS: "read_only_drive",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.EEXIST: "no_folder",
    errno.ENOTDIR: "no_folder",
    errno.EBUSY: "busy",
    errno.EFBIG: "too_large",
}


def cause_of(error: OSError) -> str:
    """The system's own words are in English whatever the player's language, so the usual ones are translated."""
    if isinstance(unread := error.__cause__, GameError):
        return t(f"errors.cause.{unread.code}", **unread.details)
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
