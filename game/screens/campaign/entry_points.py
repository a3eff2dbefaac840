"""Opening the campaign or a chapter, at the scene where the players left off."""

from contextlib import suppress
from pathlib import Path

from engine.errors import GameError
from game.app import to
from game.app.scene import Host, Scene
from game.match.session import Session
from game.progress.chapters import CASE_FILES
from game.screens.campaign.active_chapter import ActiveChapter
from game.screens.campaign.briefing import BriefingScene
from game.screens.campaign.character_page import CharacterScene
from game.screens.campaign.dialogue import DialogueScene
from game.screens.campaign.ending import EndingScene
from game.screens.campaign.map import MapScene
from game.screens.campaign.party import PartyScene
from game.storage.profile import Bookmark, Profile
from game.storage.store import MatchStore


def open_campaign(host: Host) -> Scene:
    return MapScene(host) if host.progress.profile.party else PartyScene(host)


def open_chapter(host: Host, store: MatchStore, name: str) -> Scene | None:
    """None if the chapter's set case or match was opened instead."""
    chapter = CASE_FILES[name]
    active, bookmark = ActiveChapter(host, chapter), host.progress.profile.bookmarks.get(name, Bookmark("opening"))
    match bookmark.stage:
        case "card" if chapter.card:
            return CharacterScene(active, chapter.card)
        case "case" | "practice" if chapter.cases:
            host.nav.go(to.PracticeCase(name, active.table(people=1)))
            return None
        case "match" if path := _unfinished_match(store, host.progress.profile, name):
            host.nav.go(to.Resume(path))
            return None
        case "briefing" | "match":
            return BriefingScene(active)
    return DialogueScene(active, "opening", bookmark.cue)


def end_chapter(host: Host, session: Session) -> Scene:
    return EndingScene(ActiveChapter(host, CASE_FILES[session.chapter]), session)


def _unfinished_match(store: MatchStore, profile: Profile, name: str) -> Path | None:
    for path in store.of_chapter(name):
        with suppress(GameError):
            if profile.began(name, (saved := store.open(path)[1]).start_id):
                return None if saved.finished else path
    return None
