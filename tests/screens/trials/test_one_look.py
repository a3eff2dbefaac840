import time
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pygame
import pytest

from engine.puzzles.daily import daily_puzzle
from game.app import to
from game.screens.trials import past_dailies, puzzle_menu
from game.screens.trials.one_look import daily
from game.screens.trials.one_look.after_answer import telling_deals
from game.storage.profile import DailyResult, OpenPuzzle, Streak
from game.storage.profile_file import ProfileFile
from tests.support.legibility import SCREENS, screen_id, watch

DAY = date(2027, 1, 5)  # (9) (3) [7] (2) (6) 8: A is the look, D and E are unknown too, and E did it


class Calendar:
    day = DAY

    def today(self):
        return self.day


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    calendar = Calendar()
    for module in (puzzle_menu, past_dailies, daily):
        monkeypatch.setattr(module, "date", calendar)
    return calendar


def enter(player, kind):
    player.go(to.Puzzles())
    player.click(kind)
    player.wait_for("go", "copy")
    return player


def look(player, *, right=True):
    player.wait_for("go")
    puzzle = player.scene.puzzle
    place = next(place for place in puzzle.clues.unknown if (place == puzzle.proof.look) == right)
    player.click(f"card.{place}", "go")


def answer(player, *, right=True):
    player.click(f"card.{(player.scene.puzzle.murderer + (not right)) % 6}", "go", "playback.skip")


def solve(player):
    look(player)
    answer(player)


def with_sample(folder, name):
    sample = Path(__file__).parents[2] / "samples" / f"profile-format-1-{name}.json"
    (folder / "profile.json").write_bytes(sample.read_bytes())


def streak(folder):
    return ProfileFile(folder).profile.streak("one_look")


def test_each_grade_is_solved_by_a_look_and_an_answer(launch, tmp_path):
    player = enter(launch(), "one_look")
    for grade in range(5):
        player.click(f"grade.{grade}")
        look(player)
        puzzle = player.scene.puzzle
        assert player.scene.board.playback.view.numbers[:6] == puzzle.after(puzzle.proof.look).row
        answer(player)
        assert player.sees("Case solved")
        assert player.scene.board.playback.view.murderer == puzzle.murderer
        assert streak(tmp_path).current == player.sounds.count("correct") == grade + 1
        player.click("next")


def test_the_solved_daily_has_a_way_back_for_the_mouse(launch):
    player = enter(launch(), "daily")
    solve(player)
    player.click("close")
    assert {"daily", "one_look"} <= set(player.controls)


def test_the_keyboard_alone_is_enough(launch):
    player = launch(reduced_motion=False)
    player.go(to.Puzzles())
    player.press(pygame.K_RETURN)
    player.wait_for("go")
    puzzle = player.scene.puzzle
    player.press(pygame.K_a + puzzle.proof.look, pygame.K_RETURN)
    player.wait(2)
    player.press(pygame.K_1 + puzzle.murderer, pygame.K_RETURN)
    assert not player.sees("Case solved")
    player.press(pygame.K_s, pygame.K_RETURN)
    assert player.sees("Case solved") and player.sees("you know where the murderer is")
    player.press(pygame.K_a + next(place for place in puzzle.clues.unknown if place != puzzle.proof.look))
    assert player.sees("in both of these deals")
    player.press(pygame.K_RETURN)
    player.wait_for("go")
    assert player.scene.puzzle != puzzle


def test_a_known_card_cannot_waste_the_look(launch):
    player = enter(launch(), "daily")
    player.click("card.1", "card.2", "card.5", "go")
    assert player.scene.look is None and not player.scene.progress.profile.dailies


@pytest.mark.parametrize(
    ("right_look", "right_answer", "words"),
    [(True, False, "Right look, wrong murderer"), (False, True, "A lucky guess"), (False, False, "Wrong look")],
)
def test_a_streak_needs_both_the_look_and_the_answer(launch, tmp_path, right_look, right_answer, words):
    player = enter(launch(), "one_look")
    solve(player)
    player.click("next")
    look(player, right=right_look)
    answer(player, right=right_answer)
    assert player.sees(words) and player.sounds.count("deny") == 1
    assert streak(tmp_path) == Streak(0, 1)


def test_a_wrong_look_ends_the_streak_at_once_and_is_not_given_away(launch, tmp_path):
    player = enter(launch(), "one_look")
    solve(player)
    player.click("next")
    look(player, right=False)
    assert streak(tmp_path) == Streak(0, 1)
    assert "0" not in player.texts


def test_the_answer_lays_out_two_deals_for_each_other_look_and_each_plays_out(launch):
    player = enter(launch(), "daily")
    solve(player)
    player.click("why")
    for place in (3, 4):
        player.click(f"look.{place}")
        assert player.sees("E did it") and player.sees("It could have been")
        watched = []
        for index in range(2):
            player.click(f"watch.{index}")
            shown = player.scene.board.playback.view.numbers[place]
            player.click("playback.skip")
            assert player.sees("Not the true deal") == bool(index)
            watched.append((shown, player.scene.board.playback.view.murderer))
            player.click("edit")
        assert watched[0][0] == watched[1][0] and watched[0][1] != watched[1][1]
    player.click("look.0")
    for index, murderer in enumerate((0, 2, 4)):
        player.click(f"watch.{index}", "playback.skip")
        assert player.scene.board.playback.view.murderer == murderer
        player.press(pygame.K_ESCAPE)


def test_the_right_look_is_shown_with_each_card_that_it_can_find():
    assert [deal[0] for deal in telling_deals(daily_puzzle(DAY), 0)] == [2, 6, 9]


def test_the_band_has_the_effects_that_can_fire_each_under_its_condition(launch):
    player = enter(launch(), "daily")
    texts = player.texts
    for condition, effect in (("If on the right:", "Farthest face-up card"), ("If on the left:", "swap sides")):
        assert texts[next(index for index, text in enumerate(texts) if effect in text) - 1] == condition
    assert not player.sees("Next male card")  # the Entertainer fires in no deal
    assert "nearest the victim in number (tie: lower)" in player.controls["cast.2"].tip
    player.point("card.1")
    assert player.sees("It neither fires nor leaves")


def test_the_band_foretells_nothing_before_the_answer_and_explains_every_card_after_it(launch):
    player = enter(launch(), "daily")
    look(player)
    player.wait(2)
    at_rest = {text for text in player.texts if "did it" in text}
    for place in range(6):
        player.point(f"card.{place}")
        assert {text for text in player.texts if "did it" in text} <= at_rest and not player.sees("Will fire")
    answer(player)
    player.click("why")
    assert player.sees("The Assistant swaps the sides, and E lands last") and player.sees("If A is 6: suicide")
    for place, words in ((0, "A is on the wrong side and leaves"), (1, "E lands outside B"), (4, "E did it")):
        player.point(f"card.{place}")
        assert player.sees(words) and not player.sees("If A is 6")


def dealt_as(deal, day):
    return replace(daily_puzzle(day), deal=deal)


def frames_until_the_answer(launch, monkeypatch, folder, deal):
    monkeypatch.setattr(daily, "daily_puzzle", partial(dealt_as, deal))
    player, frames = launch(folder, reduced_motion=False), []
    player.go(to.Daily(DAY))
    player.wait(1)
    player.on_frame = lambda player: frames.append((hash(player.pixels()), player.texts, list(player.sounds)))
    for id in ("cast.9", "card.0", "card.3"):
        player.point(id)
    player.click("card.3")
    before = list(frames)
    player.click("go")
    player.wait(1.5)
    player.point("card.0")
    player.click("card.4")
    return before, frames


def test_twins_look_alike_until_a_card_that_differs_is_seen(launch, monkeypatch, tmp_path):
    deals = ((9, 3, 7, 2, 6, 8), (6, 3, 7, 2, 9, 8), (9, 3, 7, 6, 2, 8))
    true, twin, other = (
        frames_until_the_answer(launch, monkeypatch, tmp_path / str(index), deal) for index, deal in enumerate(deals)
    )
    assert true == twin
    assert true[0] == other[0] and true[1] != other[1]


def test_the_window_goes_on_during_the_search_and_can_be_left(launch):
    player = launch()
    player.patient = False
    player.app.worker.submit(time.sleep, 60)
    player.go(to.Daily(DAY))
    player.wait(0.1)
    assert "go" not in player.controls
    player.click("back")
    assert len(player.app.stack.scenes) == 1


def test_a_puzzle_is_found_even_if_no_worker_will_start(launch, monkeypatch):
    def refuse():
        raise OSError("no more processes")

    monkeypatch.setattr("game.match.worker.WorkerProcess", refuse)
    player = enter(launch(real_worker=True), "daily")
    assert player.scene.puzzle == daily_puzzle(DAY)


def test_the_daily_has_one_try_across_restarts(launch, tmp_path):
    player = enter(launch(), "daily")
    player.click("card.3")
    on_disk = []
    player.on_frame = lambda player: on_disk.append(ProfileFile(tmp_path).profile.dailies)
    player.click("go")
    assert on_disk[0] == {DAY: DailyResult(False, None, 3)}

    player = launch()
    player.go(to.Puzzles())
    assert player.sees("Waiting for your answer")
    player.press(pygame.K_RETURN)
    player.wait_for("go")
    assert player.sees("Now, who did it?")
    assert player.scene.board.playback.view.numbers[:6] == (None, 3, 7, 2, None, 8)
    player.click("card.4", "go")

    player = enter(launch(), "daily")
    assert player.sees("A lucky guess") and "go" not in player.controls
    player.press(pygame.K_ESCAPE)
    assert player.sees("Another tomorrow")


def test_a_look_taken_in_another_window_stands(launch, tmp_path):
    player = enter(launch(), "daily")
    ProfileFile(tmp_path).update(lambda profile: profile.with_daily(DAY, DailyResult(False, None, 4)))
    look(player)
    assert player.scene.board.playback.view.numbers[:6] == (None, 3, 7, None, 6, 8)


def test_a_saved_look_that_the_puzzle_lacks_does_not_stop_it(launch, tmp_path):
    ProfileFile(tmp_path).update(lambda profile: profile.with_daily(DAY, DailyResult(True, None, 17)))
    player = enter(launch(), "daily")
    solve(player)
    assert player.sees("Case solved")


def test_days_in_a_row_make_a_streak_and_the_copied_result_spoils_nothing(launch, calendar, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player = enter(launch(), "daily")
    look(player)
    calendar.day += timedelta(1)  # midnight passes
    answer(player)
    player.press(pygame.K_ESCAPE)
    assert player.sees("Not played today") and player.sees("Streak 1")
    player.click("daily")
    solve(player)
    player.click("copy")
    assert copied == ["Detective Game daily, 2027-01-06\n🟩 Look\n🟩 Murderer\n2 days in a row"]
    player.press(pygame.K_ESCAPE)
    assert player.sees("Solved today") and player.sees("Streak 2")
    calendar.day += timedelta(1)
    player.click("daily")
    look(player)
    answer(player, right=False)
    player.click("why", "copy")
    assert copied[1] == "Detective Game daily, 2027-01-07\n🟩 Look\n⬛ Murderer"


def test_a_look_before_midnight_is_finished_after_it_and_counts_for_its_day(launch, calendar, tmp_path):
    with_sample(tmp_path, "dailies")
    player = enter(launch(), "daily")
    look(player)
    player.press(pygame.K_ESCAPE)
    calendar.day += timedelta(1)
    player = launch()
    player.go(to.Puzzles())
    assert player.sees("Finish 5 January 2027") and player.sees("Streak 3")
    player.click("daily")
    player.wait_for("go")
    answer(player)
    player.press(pygame.K_ESCAPE)
    assert player.sees("Not played today") and player.sees("Streak 4")
    assert ProfileFile(tmp_path).profile.dailies[DAY].solved


def test_travel_that_skips_a_date_and_then_repeats_one_ends_no_streak(launch, calendar, tmp_path):
    with_sample(tmp_path, "dailies")
    calendar.day += timedelta(1)
    player = enter(launch(), "daily")
    solve(player)
    player.press(pygame.K_ESCAPE)
    assert player.sees("Streak 4")
    calendar.day = DAY
    player.tick()
    assert player.sees("Not played today") and player.sees("Streak 4")
    player.click("daily")
    solve(player)
    player.press(pygame.K_ESCAPE)
    assert player.sees("Streak 5")


def test_a_daily_that_was_seen_and_left_is_not_a_skipped_date(launch, calendar, tmp_path):
    with_sample(tmp_path, "dailies")
    player = enter(launch(), "daily")
    player.click("back")
    calendar.day += timedelta(1)
    player.click("calendar", "day.6")
    solve(player)
    player.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert player.sees("Streak 1") and player.sees("Finish 5 January")
    player.click("daily")
    solve(player)
    player.press(pygame.K_ESCAPE)
    assert player.sees("Streak 5")


def test_the_calendar_opens_past_days_and_begun_ones_but_none_to_come(launch, tmp_path):
    ahead = date(2027, 2, 9)
    ProfileFile(tmp_path).update(lambda profile: profile.with_daily_opened(ahead))
    player = launch()
    player.go(to.Puzzles())
    player.click("calendar", "day.6")
    assert isinstance(player.scene, past_dailies.CalendarScene)
    player.click("later", "later", "day.9")
    assert player.scene.day == ahead
    player.click("back", "earlier", "earlier", "day.31")
    solve(player)
    assert player.scene.progress.profile.dailies[date(2026, 12, 31)].solved


def test_an_answered_daily_can_be_read_and_played_again_and_the_first_try_stands(launch, tmp_path, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player = enter(launch(), "daily")
    look(player, right=False)
    answer(player, right=False)
    first = ProfileFile(tmp_path).profile
    player = enter(launch(), "daily")
    assert player.scene.board.playback.view.numbers[:6] == daily_puzzle(DAY).deal
    player.click("again")
    player.wait_for("go")
    assert player.scene.board.playback.view.numbers[:6] == daily_puzzle(DAY).clues.row
    solve(player)
    player.click("copy")
    assert player.sees("Case solved") and "🟩" not in copied[0]
    assert ProfileFile(tmp_path).profile.changed(said=first.said) == first  # its confession is counted, like any


def test_leaving_after_the_look_brings_the_same_puzzle_back(launch, tmp_path):
    with_sample(tmp_path, "streaks")
    player = enter(launch(), "one_look")
    player.click("grade.2")
    look(player)
    puzzle = player.scene.puzzle
    player = enter(launch(seed=2), "one_look")
    assert (player.scene.puzzle, player.scene.look) == (puzzle, puzzle.proof.look)
    player.click("grade.4", "no")
    answer(player, right=False)
    assert streak(tmp_path) == Streak(0, 5)


def test_after_the_look_any_other_grade_gives_the_puzzle_up(launch, tmp_path):
    with_sample(tmp_path, "streaks")
    player = enter(launch(), "one_look")
    look(player)
    player.click("grade.1", "yes")
    player.wait_for("go")
    assert player.scene.look is None and streak(tmp_path) == Streak(0, 5)


def test_two_windows_share_one_look_and_one_win(launch, tmp_path):
    player = enter(launch(), "one_look")
    other, puzzle = ProfileFile(tmp_path), player.scene.puzzle
    taken = replace(other.profile.open_puzzles["one_look"], look=puzzle.proof.look)
    other.update(lambda profile: profile.with_open_puzzle("one_look", taken))
    look(player, right=False)
    assert player.scene.look == puzzle.proof.look
    other.update(lambda profile: profile.with_open_puzzle("one_look", None).with_answer("one_look", True))
    answer(player)
    assert streak(tmp_path) == Streak(1, 1)


@pytest.mark.parametrize("edited", [OpenPuzzle(99, 1), OpenPuzzle(0, 1, 17)])
def test_an_open_puzzle_that_was_edited_does_not_stop_the_game(launch, tmp_path, edited):
    ProfileFile(tmp_path).update(lambda profile: profile.with_open_puzzle("one_look", edited))
    solve(enter(launch(), "one_look"))
    assert streak(tmp_path).current == 1


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_it_is_legible(launch, screen):
    player = launch(**screen)
    found = watch(player)
    enter(player, "one_look")
    for grade in (0, 2, 4):
        player.click(f"grade.{grade}")
        look(player, right=grade == 0)
        player.wait(1.5)
        right = player.scene.puzzle.proof.look
        answer(player, right=grade < 4)
        player.click("why", f"look.{right}", "watch.3", "playback.skip", "edit", "next")
    player.click("back", "daily")
    solve(player)
    player.click("why", "back", "calendar")
    assert not found
