"""What the profile's updates mean."""

from datetime import date, timedelta

import pytest

from engine.model import cards
from game.storage.profile import CARD_OF, CHAPTERS, Bookmark, DailyResult, OpenPuzzle, Profile, Streak, people_at
from tests.support.saves import party

TODAY = date(2027, 3, 1)
DAYS = {
    "y": DailyResult(True, True, 1),
    "n": DailyResult(True, False, 1),
    "g": DailyResult(False, True, 2),  # a lucky guess
    "?": DailyResult(True, None, 1),
}


def test_the_chapter_due_is_the_first_that_is_not_finished():
    profile = Profile().with_bookmark("first_case", Bookmark("case")).with_bookmark("cop", Bookmark("match", 2))
    assert profile.with_finished("wrong_side").due == "first_case"
    profile = profile.with_finished("first_case")
    assert (profile.due, list(profile.bookmarks)) == ("wrong_side", ["cop"])
    assert Profile(finished=frozenset(CHAPTERS)).due is None


def test_each_card_has_the_chapter_of_its_name():
    assert {chapter: getattr(cards, chapter.upper()) for chapter in CHAPTERS[2:-1]} == CARD_OF


def test_cards_met_and_stars_only_grow():
    profile = Profile().with_met(4).with_met(2).with_stars("cop", ["a", "b"], party("Ada", "Bo"))
    assert profile.with_stars("cop", ["a"], party("ADA")) == profile == profile.with_stars("butler", [], party("Cy"))
    profile = profile.with_stars("cop", ["c"], party("Ｂo", ""))
    assert (profile.met, profile.stars) == ({2, 4}, {"cop": {"a", "b", "c"}})
    assert {key: len(record.stars["cop"]) for key, record in profile.players.items()} == {
        "ada": 2,
        "bo": 3,
        "(yellow)": 1,
    }


def test_a_star_can_go_to_one_of_two_namesakes():
    assert list(Profile().with_stars("cop", ["a"], [people_at({0: "Ada", 1: "Ada"})[1]]).players) == ["ada (yellow)"]


def test_each_kind_of_puzzle_has_its_own_streak():
    profile = Profile()
    for right in (True, True, False, True):
        profile = profile.with_answer("whodunit", right)
    assert (profile.streak("whodunit"), profile.streak("one_look")) == (Streak(1, 2), Streak(0, 0))


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("", (0, 0)),
        ("yyy", (3, 3)),
        ("yy-", (2, 2)),
        ("yy?", (2, 2)),
        ("yyn", (0, 2)),
        ("yyg", (0, 2)),
        ("yy--", (2, 2)),
        ("yy---", (0, 2)),
        ("yyy-y", (4, 4)),
        ("yyy--y", (1, 3)),
        ("yyny", (1, 2)),
        ("yyn-", (0, 2)),
        ("yy?-", (2, 2)),
        ("yy??o", (0, 2)),
        ("yoy", (1, 1)),
        ("y?y", (1, 1)),
    ],
)
def test_the_daily_streak_of_days_that_end_today(days, streak):
    marks = {TODAY - timedelta(age): mark for age, mark in enumerate(reversed(days))}
    dailies = {day: DAYS[mark] for day, mark in marks.items() if mark in DAYS}
    opened = frozenset(day for day, mark in marks.items() if mark == "o")
    assert Profile(dailies=dailies, dailies_opened=opened).daily_streak(TODAY) == Streak(*streak)


def test_a_date_that_goes_back_keeps_the_streak_and_a_clock_that_was_far_ahead_is_ignored():
    profile = Profile(dailies={TODAY + timedelta(days): DAYS["y"] for days in (-1, 0, 1)})
    assert profile.with_daily(TODAY + timedelta(400), DAYS["n"]).daily_streak(TODAY) == Streak(3, 3)


def test_open_puzzles_survive_the_file():
    profile = Profile().with_daily_opened(TODAY).with_open_puzzle("one_look", OpenPuzzle(2, 99, 4))
    assert Profile.parse(profile.to_json()) == profile
    assert not profile.with_daily(TODAY, DAYS["?"]).with_daily_opened(TODAY).dailies_opened


def test_a_day_allows_one_look_and_one_answer():
    looked = Profile().with_daily(TODAY, DAYS["?"])
    assert looked.with_daily(TODAY, DAYS["g"]) == looked
    answered = looked.with_daily(TODAY, DAYS["n"])
    assert answered.dailies == answered.with_daily(TODAY, DAYS["y"]).dailies == {TODAY: DAYS["n"]}


@pytest.mark.parametrize(
    ("names", "keys"),
    [
        (("Ada", " 王喆 ", "ＢＯ"), ["ada", "王喆", "bo"]),
        (("", "\u200b", "🙂"), ["(red)", "(yellow)", "(blue)"]),
        (("Ada", "Bo", "ADA"), ["ada (red)", "bo", "ada (blue)"]),
    ],
)
def test_people_are_known_as_the_table_shows_them(names, keys):
    assert [person.key for person in people_at(dict(enumerate(names))).values()] == keys
