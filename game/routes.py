"""The one table of screens: what each route opens, and the services that it is given.

A screen is imported only when it is first opened, so that the title appears sooner.
"""

import gc
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pkgutil import walk_packages

import assets
from engine.model.rule_set import STANDARD
from game.app import to
from game.app.loop import App
from game.app.scene import Scene
from game.ui import backdrops
from game.ui.canvas import Canvas
from game.words import i18n


def open_route(app: App, route: to.Route) -> Scene | None:
    host, store, worker, kept = app.host, app.store, app.worker, app.kept_work
    # fmt: off
    match route:
        case to.Title():
            from game.screens.menus.title import TitleScene
            return TitleScene(host, store)
        case to.More():
            from game.screens.menus.more import MoreScene
            return MoreScene(host)
        case to.Pause(session, to_review):
            from game.screens.menus.pause import PauseScene
            return PauseScene(host, session, to_review)
        case to.SettingsMenu():
            from game.screens.menus.settings_dialog import SettingsScene
            return SettingsScene(host)
        case to.Languages():
            from game.screens.menus.languages import LanguagesScene
            return LanguagesScene(host)
        case to.KeyList():
            from game.screens.menus.key_list import KeysScene
            return KeysScene(host)
        case to.Quit():
            from game.screens.menus.quit import quit_or_ask
            return quit_or_ask(host, store)
        case to.MatchList():
            from game.screens.menus.match_list import MatchListScene
            return MatchListScene(host, store)
        case to.Records():
            from game.screens.records.scene import RecordsScene
            return RecordsScene(host, store)
        case to.Setup(rules, table):
            from game.screens.menus.setup import SetupScene
            return SetupScene(host, store, rules, table)
        case to.HouseRules(rules, with_modes):
            from game.screens.menus.house_rules import HouseRulesScene
            return HouseRulesScene(host, rules, with_modes=with_modes)
        case to.RuleSets(rules, naming):
            from game.screens.menus.rule_set_picker import RuleSetsScene
            return RuleSetsScene(host, rules, naming=naming)
        case to.NewMatch(rules, details):
            from game.screens.match.opening import MatchOpener
            return MatchOpener(host, store, worker).begin(rules, details)
        case to.Resume(path):
            from game.screens.match.opening import MatchOpener
            return MatchOpener(host, store, worker).resume(path)
        case to.Result(path):
            from game.screens.match.opening import MatchOpener
            return MatchOpener(host, store, worker).resume(path, to_result=True)
        case to.OpenFile(path):
            from game.screens.match.opening import MatchOpener
            return MatchOpener(host, store, worker).open_file(path)
        case to.Winner(session) if session.chapter:
            from game.screens.campaign.entry_points import end_chapter
            return end_chapter(host, session)
        case to.Winner(session):
            from game.screens.match.winner import WinnerScene
            return WinnerScene(host, session)
        case to.Review(standing, case):
            from game.match.results.archive import Archive
            from game.screens.review.scene import ReviewScene
            return ReviewScene(host, worker, Archive(standing), case)
        case to.Share(archive, case, result):
            from game.screens.share.menu import ShareScene
            return ShareScene(host, archive, case, result)
        case to.TryAgain(retry):
            from game.screens.match.retry import RetryTableScene
            return RetryTableScene(host, worker, retry)
        case to.Rulebook():
            from game.screens.rulebook.scene import RulebookScene
            in_force = filter(None, (scene.rules_in_force() for scene in reversed(app.stack.scenes)))
            return RulebookScene(host, next(in_force, STANDARD))
        case to.Print(rules):
            from game.screens.rulebook.print_dialog import PrintScene
            return PrintScene(host, worker, rules)
        case to.Campaign():
            from game.screens.campaign.entry_points import open_campaign
            return open_campaign(host)
        case to.CaseFile(chapter):
            from game.screens.campaign.entry_points import open_chapter
            return open_chapter(host, store, chapter)
        case to.PracticeCase(chapter, table):
            from game.progress.chapters import CASE_FILES
            from game.progress.practice import Practice
            from game.screens.match.practice import PracticeScene
            return PracticeScene(host, worker, Practice(host.progress, CASE_FILES[chapter], table))
        case to.WhatIf(view, names, portraits, private, endings):
            from game.match.foresight import Foresight
            from game.screens.trials.what_if import WhatIfScene
            return WhatIfScene(host, Foresight(worker, lambda: endings), view, names, portraits, private=private)
        case to.Sandbox():
            from game.screens.trials.sandbox import SandboxScene
            return SandboxScene(host, kept, worker)
        case to.Puzzles():
            from game.screens.trials.puzzle_menu import PuzzleChooserScene
            return PuzzleChooserScene(host, worker)
        case to.Daily(day):
            from game.screens.trials.one_look.daily import DailyScene
            return DailyScene(host, worker, day)
        case to.Lab():
            from game.screens.lab.scene import LabScene
            from game.workshop.lab.runs import LabRuns
            return LabScene(host, kept, LabRuns(store.folder.parent))
    # fmt: on
    raise LookupError(f"no screen for {type(route).__name__}")


def preload(canvas: Canvas) -> Iterator[None]:
    """Does the slow parts of every screen's first frame, in steps short enough not to delay input."""
    from game.app.heap import keep_large_blocks_apart

    keep_large_blocks_apart()
    backdrops.prepare("table", canvas.surface.size)
    yield from _load(["engine.model.events", "engine.view", "game.board.card_images"])
    from game.board.card_images import prepare_art
    from game.board.pieces import ORNATE, ornate

    prepare_art(canvas)  # early, because a card drawn before this has no picture yet
    for name in ORNATE:
        ornate(canvas, name)
    yield from _load(["filelock", "engine.match", "engine.formats.record"])
    # The lower layers first, so that no one import brings in many.
    for package in ("game.storage", "game.words", "game.match", "game.progress", "game.board", "game.screens"):
        yield from _load(module.name for module in walk_packages(import_module(package).__path__, f"{package}."))
    for area in assets.names(f"locales/{i18n.language()}"):
        i18n.catalogue(i18n.language(), area)
        yield
    for backdrop in ("table", "stage"):
        backdrops.draft(backdrop)
        yield


def _load(modules: Iterable[str]) -> Iterator[None]:
    for module in modules:
        if module not in sys.modules:
            import_module(module)
            gc.freeze()  # or every full collection would scan the imported objects, and drop a frame
            yield
