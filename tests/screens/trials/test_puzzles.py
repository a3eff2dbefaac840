import pygame
import pytest

from engine.puzzles.whodunit import GRADES
from game.app import to
from game.screens.trials.puzzle_menu import PuzzleChooserScene
from game.screens.trials.whodunit import PuzzleScene
from game.storage.profile import Streak
from game.storage.profile_file import ProfileFile
from game.words.voices import last_word
from tests.support.legibility import SCREENS, screen_id, watch


def enter(player):
    player.go(to.Puzzles())
    player.click("whodunit")
    return player


def culprit(player):
    puzzle = player.scene.puzzle
    return [card.number for card in puzzle.position.cards].index(puzzle.outcome.murderer)


def test_right_answers_build_a_streak_and_the_resolution_shows_why(launch):
    player = enter(launch())
    player.click("go")
    assert isinstance(player.scene, PuzzleScene)
    for streak, grade in enumerate(GRADES, 1):
        player.click(f"grade.{grade}")
        token = culprit(player)
        player.click("suicide" if player.scene.puzzle.outcome.suicide else f"card.{token}", "go", "playback.skip")
        assert player.sees("Case solved")
        assert player.scene.board.playback.view.murderer == token
        assert player.scene.progress.profile.streak("whodunit").current == player.sounds.count("correct") == streak
        player.click("next")


def test_leaving_after_a_wrong_answer_does_not_rescue_the_streak(launch):
    player = enter(launch())
    player.press(pygame.K_1 + culprit(player), pygame.K_RETURN, pygame.K_n)
    player.press(pygame.K_1 + (culprit(player) + 1) % 6, pygame.K_RETURN)
    assert player.sees("The murderer is")
    assert "deny" in player.sounds
    player.press(pygame.K_ESCAPE)
    assert isinstance(player.scene, PuzzleChooserScene)
    assert launch().scene.progress.profile.streak("whodunit") == Streak(0, 1)


def test_suicide_is_an_answer(launch):
    player = enter(launch())
    player.click("grade.1")
    while not player.scene.puzzle.outcome.suicide:
        player.click("suicide", "go", "next")
    player.press(pygame.K_0, pygame.K_RETURN)
    assert player.sees("Case solved")


def test_a_puzzle_cannot_be_skipped_for_nothing(launch, tmp_path):
    ProfileFile(tmp_path).update(lambda profile: profile.with_streak("whodunit", Streak(5, 5)))
    player = enter(launch())
    player.click("grade.3")
    puzzle = player.scene.puzzle
    player.click("grade.3", "back", "whodunit")
    assert player.scene.puzzle == puzzle
    player = enter(launch(seed=2))
    player.click("grade.0")
    assert player.sees("That ends your streak of 5")
    player.press(pygame.K_RETURN)
    assert player.scene.puzzle == puzzle and player.scene.series.streak == Streak(5, 5)
    player.click("grade.0", "yes")
    assert player.scene.puzzle != puzzle and ProfileFile(tmp_path).profile.streak("whodunit") == Streak(0, 5)


def test_the_band_names_no_murderer_until_the_answer_and_then_tells_each_turn(launch):
    player = enter(launch())
    for grade in GRADES:
        player.click(f"grade.{grade}")
        puzzle, token = player.scene.puzzle, culprit(player)
        player.point(f"card.{token}")
        assert not {"Will fire", "Murderer", "Suicide"} & set(player.texts) and not player.sees("lands last")
        player.click(f"card.{(token + 1) % 6}", "go", "playback.skip", "why")
        assert player.scene.murderer == token and player.sees("Your answer")
        lined_up = sum(text.startswith("Lines up on") for text in player.texts)
        assert lined_up + len(puzzle.outcome.fired) == sum(card.lie == "down" for card in puzzle.position.cards)
        player.click("next")


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_puzzles_are_legible(launch, screen):
    player = enter(launch(**screen))
    found = watch(player)
    player.click("grade.4", "card.0", "go", "playback.step", "playback.skip", "why", "next", "suicide", "go")
    assert not found


def test_a_confession_is_the_next_of_its_stock(launch):
    player = enter(launch())
    for _ in range(2):
        said = player.scene.progress.profile.said
        player.click(f"card.{culprit(player)}", "go", "playback.skip")
        player.wait(0.2)
        view = player.scene.board.playback.view
        assert player.scene.resolution.lines().said == last_word(view, said)
        assert last_word(view, player.scene.progress.profile.said) != last_word(view, said)
        player.click("next")
