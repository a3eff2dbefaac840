"""The end of a chapter's match: who won and which stars it earned. Won or lost, the chapter is finished."""

from game.app import to
from game.board.layout import Regions
from game.board.note import draw_note
from game.match.session import Session
from game.progress.stars import stars_won
from game.screens.campaign import scoreboard
from game.screens.campaign.active_chapter import ActiveChapter
from game.screens.campaign.chapter_page import ChapterPage, draw_secondary_buttons, room_above
from game.screens.campaign.dialogue import DialogueScene
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.easing import ease_out, span
from game.words.i18n import listed, sentences, t

SECONDS_A_STAR = 0.5


class EndingScene(ChapterPage):
    def __init__(self, active: ActiveChapter, session: Session) -> None:
        super().__init__(active)
        self._session, self._standing = session, session.standing()
        session.finish()
        won = stars_won(self._standing)
        self._new = [goal for goal in self.chapter.goals if goal in won]
        self._shown = (
            float(len(self._new)) if self.prefs.settings.reduced_motion else -1.0
        )  # how many stars have appeared
        if self._new or self._standing.winner in session.people:
            self.feedback.play("victory")

    def update(self, seconds: float) -> bool:
        before, self._shown = self._shown, min(len(self._new), self._shown + seconds / SECONDS_A_STAR)
        if int(self._shown) > max(0, int(before)):
            self.feedback.play("points")
        return self._shown != before

    def _star_progress(self, goal: str) -> float:
        if goal in self._new:
            return ease_out(span(self._shown, self._new.index(goal), self._new.index(goal) + 1))
        return goal in self.active.earned

    def _close_the_story(self) -> None:
        self.nav.pop()
        self.nav.push(DialogueScene(self.active, "closing"))

    def _words(self) -> str:
        standing, stars = self._standing, len(self.active.earned.intersection(self.chapter.goals))
        winners = [standing.names()[seat] for seat in standing.winners]
        result = t("campaign.won", count=len(winners), names=listed(winners)) if winners else t("campaign.no_winner")
        if standing.winners == (self._session.only_person,):
            result = t("campaign.you_won")
        return sentences(result, t("campaign.all_stars" if stars == len(self.chapter.goals) else "campaign.some_stars"))

    def draw_page(self, canvas: Canvas, regions: Regions) -> None:
        standing, chapter = self._standing, self.chapter
        line_up, goals = scoreboard.divide(room_above(regions), regions.note.w)
        scores = [t("common.points", count=score) for score in standing.scores]
        scoreboard.draw_line_up(canvas, line_up, standing.names(), standing.saved.portraits, scores, standing.winners)
        scoreboard.draw_goals(canvas, goals, chapter, [self._star_progress(goal) for goal in chapter.goals])
        draw_note(canvas, regions.note, self._words(), go_on=self._close_the_story)
        buttons: list[tuple[str, str, Action]] = [("again", "shuffle", lambda: self.active.go_to("briefing"))]
        if standing.casebook:
            buttons.append(("review", "chart", lambda: self.nav.go(to.Review(standing))))
        draw_secondary_buttons(canvas, regions, *buttons)
