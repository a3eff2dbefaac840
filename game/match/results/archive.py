"""The finished cases of a match and who played them: all that review, a try from it, and sharing are given."""

from engine.model.cards import SEATS, Seat
from game.match.results.standing import Standing
from game.words.names import shown_names


class Archive:
    """It keeps no move of a case that is under way, or whose ending the table has yet to watch."""

    def __init__(self, standing: Standing) -> None:
        saved, self.casebook = standing.saved, standing.casebook
        self.over, self.winners = standing.over, standing.winners
        # Points from an unfinished case matter here only once they are part of a final score.
        self.results = standing.results if self.over else standing.results[: len(self.casebook)]
        deals = [index for index, move in enumerate(saved.moves) if move.startswith("deal")]
        end = [*deals, len(saved.moves)][len(self.casebook)]
        self.saved = saved.model_copy(update={"moves": saved.moves[:end]})
        self.people = [seat for seat in SEATS if saved.bots[seat] is None]

    def names(self) -> tuple[str, ...]:
        return shown_names(self.saved.names, self.saved.bots)

    def portraits(self) -> tuple[str, ...]:
        return self.saved.portraits

    def most_concerned(self, case: int) -> Seat:
        """The person who gained least in the case, and of two such the one who had bet more."""
        gains, seats = self.results[case].gains, self.casebook.steps(case, None)[-1].view.seats
        return min(self.people or SEATS, key=lambda seat: (gains[seat].points, -seats[seat].staked))
