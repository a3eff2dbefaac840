"""What the title screen tells the player to do next."""

from datetime import date
from typing import Literal, NamedTuple

from game.storage.profile import CHAPTERS, Profile
from game.words.i18n import t

Entry = Literal["continue", "campaign", "new", "puzzles", "more"]


class NextStep(NamedTuple):
    entry: Entry
    words: str


def next_step(profile: Profile, today: date, *, match_under_way: bool) -> NextStep:
    if match_under_way:
        return NextStep("continue", t("app.next.match"))
    if played := len(profile.evening.tonight().matches):
        return NextStep("new", t("evening.lobby.title", number=played + 1))
    if not (profile.finished or profile.bookmarks):
        return NextStep("new", t("app.next.new" if profile.counted else "app.next.start"))
    if due := profile.due:
        return NextStep("campaign", t("app.next.chapter", number=CHAPTERS.index(due) + 1, name=t(f"story.{due}.title")))
    daily = profile.dailies.get(today)
    if daily is None or daily.right_answer is None:
        days = profile.daily_streak(today).current
        return NextStep("puzzles", t("app.next.daily_streak", count=days) if days > 1 else t("app.next.daily"))
    return NextStep("new", t("app.next.new"))
