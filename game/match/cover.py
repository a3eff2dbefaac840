"""The one rule of secrecy: among several people, the table is covered unless a seat has just uncovered it."""

from engine.model.cards import Seat

# Of frames that were really drawn. It outlasts a fade, and any press that was made before the hide-screen came.
READY_SECONDS = 0.35


class Cover:
    """Only `lift` ever sets `lifted_by`, and it is never saved, so a match always resumes covered."""

    def __init__(self) -> None:
        self.lifted_by: Seat | None = None
        self._offered_to: Seat | None = None
        self._shown_for = 0.0

    @property
    def ready(self) -> bool:
        return self._shown_for >= READY_SECONDS

    def close(self, offer_to: Seat | None = None) -> None:
        """`offer_to` is the seat whose hide-screen now shows, if any."""
        self.lifted_by, self._offered_to, self._shown_for = None, offer_to, 0

    def update(self, seconds: float) -> None:
        if self._offered_to is not None:
            self._shown_for += seconds

    def lift(self) -> bool:
        """Returns whether it could be lifted."""
        if not self.ready:
            return False
        self.lifted_by, self._offered_to, self._shown_for = self._offered_to, None, 0
        return True
