"""The page before a chapter's match: who plays, to how many points, and for which stars."""

from game.board.layout import Regions
from game.board.note import draw_note
from game.screens.campaign import scoreboard
from game.screens.campaign.chapter_page import ChapterPage, room_above
from game.ui.canvas import Canvas
from game.words import card_text
from game.words.i18n import sentences, t
from game.words.names import shown_names


class BriefingScene(ChapterPage):
    def draw_page(self, canvas: Canvas, regions: Regions) -> None:
        active, chapter, table = self.active, self.chapter, self.active.table()
        line_up, goals = scoreboard.divide(room_above(regions), regions.note.w)
        portraits = [bot or face for bot, face in zip(table.bots, table.faces, strict=True)]
        you = t("campaign.you") if len(active.party) == 1 else ""
        ranks = [t(f"bots.rank.{bot}") if bot else you for bot in table.bots]
        scoreboard.draw_line_up(canvas, line_up, shown_names(table.names, table.bots), portraits, ranks)
        scoreboard.draw_goals(canvas, goals, chapter, [goal in active.earned for goal in chapter.goals])
        draw_note(canvas, regions.note, self._words(), go_on=active.begin_match, label="deal")

    def _words(self) -> str:
        active, chapter = self.active, self.chapter
        if chapter.card is None:
            return t(f"cases.{chapter.name}.match", **chapter.rules.numbers)
        race = t("campaign.race", target=chapter.target, count=len(chapter.met))
        if active.gift is None:
            return race
        return sentences(race, t("campaign.gift", count=len(active.party), card=card_text.name(active.gift)))
