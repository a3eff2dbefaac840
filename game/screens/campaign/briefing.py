"""The page before a chapter's match: its twist, who plays, a rival's habit, and the stars."""

from engine.model.rule_set import Rules
from game.board.layout import Regions
from game.board.note import draw_note
from game.progress.habits import HABITS
from game.screens.campaign import scoreboard
from game.screens.campaign.chapter_page import ChapterPage, room_above
from game.ui.canvas import Canvas
from game.words.i18n import t
from game.words.names import shown_names


class BriefingScene(ChapterPage):
    def rules_in_force(self) -> Rules:
        return self.chapter.match_rules

    def draw_page(self, canvas: Canvas, regions: Regions) -> None:
        active, chapter, table = self.active, self.chapter, self.active.table()
        line_up, goals = scoreboard.divide(room_above(regions), regions.note.w)
        portraits = [bot or face for bot, face in zip(table.bots, table.faces, strict=True)]
        you = t("campaign.you") if len(active.party) == 1 else ""
        told = {habit.rival: habit.words} if (habit := HABITS.get(chapter.name)) else {}
        notes = [told.get(bot, t(f"bots.rank.{bot}")) if bot else you for bot in table.bots]
        scoreboard.draw_line_up(canvas, line_up, shown_names(table.names, table.bots), portraits, notes)
        scoreboard.draw_goals(canvas, goals, chapter, [goal in active.earned for goal in chapter.goals])
        draw_note(canvas, regions.note, chapter.twist, go_on=active.begin_match, label="deal")
