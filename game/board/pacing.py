"""How long each step of a staged resolution takes: slow at the card that decides it, and quick from then on."""

from collections.abc import Sequence

from engine.analysis.finished_case import closing
from engine.analysis.suspense import deciding_turn
from engine.model.events import Verdict
from engine.view import Step, index_of
from game.board.animations import animation_of
from game.board.animations.animation import Timing
from game.words.stakes import changes_stakes

DRUMROLL = Timing(1.8, ((0, "drumroll"), (0.78, "flip")), 0.35, reveal=0.87)
STAKES_REST = 1.3  # to read whose dice or points have changed
# From the deciding card to the verdict. With the verdict's own count, that stays under five seconds.
FOREGONE_SECONDS = 3.1


class Pacing:
    def __init__(self, steps: Sequence[Step]) -> None:
        turn = deciding_turn(steps)
        self.drumroll = turn.start if turn else None
        self._steps, self._first = steps, closing(steps)
        foregone = range(turn.stop if turn else self._first + 1, index_of(steps, Verdict))
        quick = {index: self._quick(index) for index in foregone}
        total = sum(timing.seconds + timing.rest for timing in quick.values())
        share = FOREGONE_SECONDS / max(total, FOREGONE_SECONDS)
        self._hurried = {
            index: timing._replace(seconds=timing.seconds * share, rest=timing.rest * share)
            for index, timing in quick.items()
        }

    def timing(self, index: int) -> Timing:
        return DRUMROLL if index == self.drumroll else self._hurried.get(index) or self.unhurried(index)

    def unhurried(self, index: int) -> Timing:
        step = self._steps[index]
        animation = animation_of(step.event)
        if index < self._first:
            return animation.timing
        return animation.staged._replace(rest=STAKES_REST) if changes_stakes(step) else animation.staged

    def _quick(self, index: int) -> Timing:
        """What time there is goes to the steps that change dice or points."""
        timing = self.unhurried(index)
        rest = timing.rest if changes_stakes(self._steps[index]) else min(timing.rest, 0.2)
        return timing._replace(seconds=timing.seconds * 0.75, rest=rest)
