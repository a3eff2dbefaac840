"""The one rule of secrecy: among several people, the table is covered unless a seat has just uncovered it."""

from engine.model.cards import Seat

# Of frames that were really drawn. It outlasts a fade, and any press that was made before the hide-screen came.
READY_SECONDS = 0.35
# The same, where the others are still watching and need the time to turn away.
LOOK_AWAY_SECONDS = 0.9
# After a V that could uncover nothing. Nobody taps a key as slowly as this without reading the screen.
QUIET_SECONDS = 2.0


class Cover:
    """Only `lift` ever sets `lifted_by`, and it is never saved, so a match always resumes covered."""

    def __init__(self) -> None:
        self.lifted_by: Seat | None = None
        # After a look out of turn the next V may come from either player, so it only names who would be shown.
        self.asks_first = False
        self._offered_to: Seat | None = None
        self._shown_for, self._needs = 0.0, READY_SECONDS
        self._quiet_in = 0.0

    @property
    def tapped(self) -> bool:
        """Whether somebody has just pressed V to no purpose, and may well go on. Then only a click uncovers."""
        return self._quiet_in > 0

    @property
    def ready(self) -> bool:
        return self._shown_for >= self._needs

    def tap(self) -> None:
        self._quiet_in = QUIET_SECONDS

    def close(self, offer_to: Seat | None = None, *, others_watching: bool = False) -> None:
        """`offer_to` is the seat whose hide-screen now shows, if any."""
        self.lifted_by, self._offered_to, self._shown_for = None, offer_to, 0
        self._needs = LOOK_AWAY_SECONDS if others_watching else READY_SECONDS

    def update(self, seconds: float) -> bool:
        """Returns whether anything changed."""
        before = self.ready, self.tapped
        self._quiet_in -= seconds
        if self._offered_to is not None:
            self._shown_for += seconds
        return before != (self.ready, self.tapped)

    def lift(self) -> bool:
        """Returns whether it could be lifted."""
        if not self.ready:
            return False
        self.lifted_by, self._offered_to, self._shown_for, self.asks_first = self._offered_to, None, 0, False
        return True
