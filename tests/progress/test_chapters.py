"""A small sample of what `tools.chapter_figures` measures over 200 matches a chapter."""

from itertools import pairwise
from statistics import mean

from game.progress.chapters import CASE_FILES
from game.progress.habits import HABITS
from tools.chapter_figures import measure, player, time_to_look
from tools.habit_figures import TELLS

CHAPTERS = list(CASE_FILES.values())


def test_neighbouring_chapters_play_differently_and_half_leave_time_to_look_twice():
    ways = [(each.numbers.rounds, each.numbers.bet_cap, each.numbers.first_bonus) for each in CHAPTERS]
    assert all(one != other for one, other in pairwise(ways))
    assert sum(time_to_look(chapter.numbers) == 2 for chapter in CHAPTERS) >= len(CHAPTERS) / 2


def test_the_new_card_matters_and_few_cases_are_blank():
    runs = [measure(each, player(time_to_look(each.numbers)), 5, seed=1) for each in CHAPTERS if each.card]
    assert mean(match for figures in runs for match in figures.mattered) >= 0.8
    assert mean(case for figures in runs for match in figures.blanks for case in match) <= 0.1


def test_looking_twice_beats_betting_at_once():
    hasty, patient = (measure(CASE_FILES["professor"], player(looks), 15, seed=1) for looks in (0, 2))
    assert mean(patient.leads) > mean(hasty.leads) + 0.5


def test_each_habit_is_told_once_of_a_rival_who_is_there_and_has_a_measure():
    assert sorted(habit.key for habit in HABITS.values()) == sorted(TELLS)
    assert all(habit.rival in CASE_FILES[name].rivals for name, habit in HABITS.items())
