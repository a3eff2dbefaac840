"""The messages that tell the player of a damaged file or a failed save."""

import errno

from engine.errors import NewerFormatError
from game.storage.profile_file import ProfileFile
from game.storage.settings import SettingsFile
from game.storage.store import MatchStore
from game.words.errors import explain
from game.words.i18n import sentences, t

_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: "errors.disk.full",
    errno.EDQUOT: "errors.disk.full",
    errno.EROFS: "errors.disk.read_only_drive",
    errno.EACCES: "errors.disk.denied",  # also what Windows reports while another program holds the file
    errno.EPERM: "errors.disk.denied",
    errno.EEXIST: "errors.disk.no_folder",
    errno.ENOTDIR: "errors.disk.no_folder",
    errno.EBUSY: "errors.disk.busy",
    errno.EFBIG: "errors.disk.too_large",
    errno.ENOENT: "errors.cause.no_file",
    errno.EISDIR: "errors.cause.folder",
}


def cause_of(error: OSError) -> str:
    """The system's own words are in English whatever the player's language, so the usual ones are translated."""
    key = _CAUSES.get(error.errno)
    return t(key) if key else error.strerror or type(error).__name__


def damage(settings: SettingsFile, progress: ProfileFile) -> str:
    """The notice about files that were damaged at the start, or an empty string."""
    found = {"app.settings_damaged": settings.damage, "records.file.damaged": progress.damage}
    return sentences(*(t(key, cause=explain(error)) for key, error in found.items() if error))


def warning(store: MatchStore, settings: SettingsFile, progress: ProfileFile) -> str:
    """The most serious problem with saving now, or an empty string."""
    if store.failure:
        return t("app.not_saved", cause=cause_of(store.failure))
    if store.saved_as_copy:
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
