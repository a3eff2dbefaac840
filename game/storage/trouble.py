"""What the player is told while saving goes wrong."""

import errno

from engine.errors import GameError, NewerFormatError
from game.storage.profile_file import ProfileFile
from game.storage.settings import SettingsFile
from game.storage.store import MatchStore
from game.words.errors import explain
from game.words.i18n import sentences, t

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


def damage(settings: SettingsFile, progress: ProfileFile) -> str:
    """What was found damaged at the start, if anything was."""
    found = {"app.settings_damaged": settings.damage, "records.file.damaged": progress.damage}
    return sentences(*(t(key, cause=explain(error)) for key, error in found.items() if error))


def warning(store: MatchStore, settings: SettingsFile, progress: ProfileFile) -> str:
    """The gravest thing that is wrong now, if anything is."""
    if store.failure:
        return t("app.not_saved", cause=cause_of(store.failure))
    if store.branched:
        return t("app.branched")
    if isinstance(progress.failure, NewerFormatError):
        return t("records.file.newer")
    if progress.failure:
        return t("records.file.not_saved", cause=cause_of(progress.failure))
    if isinstance(settings.failure, NewerFormatError):
        return t("app.settings_newer")
    if settings.failure:
        return t("app.settings_not_saved", cause=cause_of(settings.failure))
    return ""
