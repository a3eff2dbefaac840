"""What every scene offers the window, and what it is offered in return."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from engine.model.rule_set import Rules
from game.app.feedback import Feedback
from game.app.preferences import Preferences
from game.app.to import Route
from game.storage.exports import Exports
from game.storage.profile_file import ProfileFile
from game.ui.canvas import Canvas
from game.ui.controls import Action, Controls


class Navigator(Protocol):
    def go(self, route: Route) -> None:
        """Opens a screen of another folder, which this one may not import."""

    def toggle(self, route: Route) -> None:
        """Goes there, or comes back if that is on top."""

    def push(self, scene: "Scene") -> None: ...

    def pop(self) -> None: ...

    def leave(self, scene: "Scene") -> None:
        """Closes `scene`, and whatever lies over it."""

    def back_to(self, scene: "Scene") -> None:
        """Closes whatever lies over `scene`."""

    def home(self) -> None:
        """Back to the title screen."""

    def interrupt(self) -> None:
        """Takes every secret off the screen."""

    def quit(self) -> None: ...


class Host(NamedTuple):
    """The services that every scene has. `game/routes.py` gives any others only to the scenes that need them."""

    nav: Navigator
    prefs: Preferences
    feedback: Feedback
    exports: Exports
    progress: ProfileFile


class Scene:
    overlay = False  # the scene beneath shows through, dimmed
    fades = True  # the window fades in from black when this one comes or goes, unless it is an overlay
    private = False  # it shows one seat's secrets, so it is closed whenever the table is covered

    def __init__(self, host: Host) -> None:
        self.host = host
        self.nav, self.prefs, self.feedback = host.nav, host.prefs, host.feedback
        self.progress = host.progress
        self.controls = Controls()

    def draw(self, canvas: Canvas) -> None:
        """Draw a whole frame from the scene's state. The widgets drawn are the ones that take input."""
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass; returns whether the frame changed."""
        return False

    def hurry(self) -> Action | None:
        """How to speed up the animation, if one is playing."""
        return None

    def shortcuts(self) -> Mapping[int, Action]:
        """What each key does together with Ctrl, or with Cmd on macOS."""
        return {}

    def rules_in_force(self) -> Rules | None:
        """The rules that the rulebook shows when it is opened over this scene."""
        return None

    def back(self) -> None:
        """Esc or the right mouse button."""
        self.nav.pop()

    def revealed(self) -> None:
        """The scene is on top, for the first time or again."""

    def interrupted(self) -> None:
        """Another scene is about to open, the seats have changed, or the window's focus has changed."""

    def closed(self) -> None:
        """The scene has left the stack."""
