"""The screens that a screen can ask to go to, as in `nav.go(to.Lab())`. `game/routes.py` says what each one opens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, dataclass_transform

if TYPE_CHECKING:  # the title screen appears before the rules are loaded
    from pygame import Surface

    from engine.model.rule_set import Rules
    from engine.view import View
    from game.match.results.archive import Archive
    from game.match.results.standing import Standing
    from game.match.retry import Retry
    from game.match.rule_choice import RuleChoice
    from game.match.session import Session
    from game.match.table import Table

# The seats' names, fetched on each frame because the language may change.
Naming = Callable[[], Sequence[str]]


def no_portraits() -> Sequence[str]:
    """For a board whose seats are nobody in particular, and show their emblems."""
    return ("", "", "")


@dataclass_transform()
class Route:
    """Subclasses with fields are dataclasses."""

    def __init_subclass__(cls) -> None:
        if cls.__annotations__:  # making a dataclass is slow enough to delay the first frame
            dataclass(eq=False, repr=False)(cls)


class Title(Route): ...


class More(Route): ...


class Pause(Route):
    session: "Session | None" = None  # the match in play, whose table can be changed from the menu
    to_review: Callable[[], object] | None = None  # leaves a retried case for its review


class Winner(Route):
    session: "Session"


class SettingsMenu(Route): ...


class Languages(Route): ...


class KeyList(Route): ...


class MatchList(Route): ...


class Records(Route): ...


class Rulebook(Route): ...


class Print(Route):
    rules: "Rules"


class Campaign(Route): ...


class CaseFile(Route):
    """A chapter of the campaign, where it was left."""

    chapter: str


class PracticeCase(Route):
    chapter: str
    table: "Table"


class Puzzles(Route): ...


class Daily(Route):
    day: date


class Sandbox(Route): ...


class Lab(Route): ...


class Quit(Route):
    """It asks first if a match is not on disk."""


class Setup(Route):
    """Also the lobby between matches. What is not given is as it was last time."""

    rules: "Rules | None" = None
    table: "Table | None" = None


class HouseRules(Route):
    """Changes `rules` in place."""

    rules: "RuleChoice"
    with_modes: bool = False


class RuleSets(Route):
    """Changes `rules` in place. With `naming`, it opens ready for a name to be typed."""

    rules: "RuleChoice"
    naming: bool = False


class NewMatch(Route):
    rules: "Rules"
    details: Mapping[str, object]  # more keys for its save file


class Resume(Route):
    path: Path


class Result(Route):
    """The winner's screen of a saved match that is over."""

    path: Path


class OpenFile(Route):
    """A match record that was dropped on the window, or named on the command line."""

    path: Path


class Review(Route):
    standing: "Standing"
    case: int = 0


class Share(Route):
    archive: "Archive"
    case: int
    result: "Callable[[], Surface] | None" = None  # draws a picture of the whole match


class TryAgain(Route):
    retry: "Retry"


class WhatIf(Route):
    view: "View"
    names: Naming
    portraits: Naming
    private: bool = False  # others at the table must not see it
    endings: bool = True
