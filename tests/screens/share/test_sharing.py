"""A case or a position leaves the game as a picture, and a match as a report."""

from types import SimpleNamespace

import pygame
import pytest

from engine.formats.options import HOUSE_RULES, NO_AID_OF, NO_HIDDEN_OF
from engine.model.events import Verdict
from game.board import case_picture
from game.ui import slow_art
from game.ui.canvas import Canvas
from game.words import card_text
from tests.support.engine import dealt, events, play, random_match
from tests.support.legibility import LONG_NAMES, faults
from tests.support.player import COMMAND
from tests.support.tour import ENDING, HANDS, OPENING, ROW

WHOLE_CASE = f"{OPENING}, {ENDING}"
SALARYMAN_SCORES = "deal 1 2 3 5 6 7 9 8 4, roll 4, aid, roll 6"
SECOND_CASE = "bet 1 5, bet 1 5, bet 1 5; inspect 1, inspect 2, inspect 3; bet 2 5, bet 2 5, bet 2 5"
THREE_EFFECTS = "(6):R6,B4,Y1 (9):Y2 (8):R1 [4]:B3,R2 (2):Y5,B1 (1)"

pytestmark = pytest.mark.usefixtures("unjudged")


@pytest.fixture
def pictures(monkeypatch):
    """The canvas of each picture made, with its text."""
    made = []

    def recording(*arguments):
        made.append(Canvas(*arguments))
        made[-1].drawn_text = []
        return made[-1]

    monkeypatch.setattr(case_picture, "Canvas", recording)
    return made


def words_in(canvas):
    assert not list(faults(SimpleNamespace(canvas=canvas, controls={})))
    return [drawn.text for drawn in canvas.drawn_text]


def only_export(folder):
    (path,) = (folder / "exports").iterdir()
    return path


def review(player, match, *names, **details):
    player.put_away(match, *names, **details)
    player.click("more", "matches", "review.0")


def report(player):
    pygame.scrap.put_text("nothing yet")
    player.click("share", "copy_report")
    return pygame.scrap.get_text()


def enter_position(player, notation):
    player.click("more", "sandbox", "notation")
    player.press(pygame.K_a, mod=COMMAND)
    player.type(notation)


def test_the_picture_tells_the_case_on_show(launch, tmp_path, pictures, opener):
    player, match = launch(), random_match(5)
    review(player, match, finished=True)
    player.click("later", "share")
    art_kept = {name: piece.size for name, piece in slow_art._pieces.items()}
    player.click("save_picture")
    path, words = only_export(tmp_path), words_in(pictures[0])
    assert path.name == "detective-game-case-2.png" and player.sees(str(path))
    assert pygame.image.tobytes(pygame.image.load(path), "RGB") == pygame.image.tobytes(pictures[0].surface, "RGB")
    assert {"Detective Game", "Case 2", "Ada", "Bo", "Cy", "+6", "2 in all", "6 in all", "Murderer"} <= set(words)
    murderer = card_text.mention(events(match, Verdict)[1].number)
    assert any(murderer in line and "is the murderer" in line for line in words)
    assert not any(line.startswith("Rules") for line in words)
    assert {name: piece.size for name, piece in slow_art._pieces.items()} == art_kept
    player.click("open_folder")
    assert opener.opened()[0] == str(path.parent)


def test_nothing_shared_depends_on_the_window_or_on_a_case_that_is_not_watched(launch, tmp_path):
    """The second case is under way in one match, and resolved but unwatched in the other."""
    shared = []
    for index, (settings, second) in enumerate(
        [
            ({"size": (1024, 640)}, SALARYMAN_SCORES),
            ({"size": (1400, 700), "large_text": True}, f"deal 9 8 7 6 5 4 3 2 1, roll 4, {SECOND_CASE}"),
        ]
    ):
        player = launch(tmp_path / str(index), **settings)
        match = play(dealt(ROW, HANDS, WHOLE_CASE), second)
        assert len(events(match, Verdict)) == 1 + index
        review(player, match, watched=0)
        player.click("share", "save_picture", "done")
        shared.append((report(player), only_export(tmp_path / str(index)).read_bytes()))
    assert shared[0] == shared[1]
    assert "still being played" in shared[0][0] and "Case 2" not in shared[0][0]
    assert pygame.image.load(only_export(tmp_path / "0")).size == (1600, 1200)


@pytest.mark.parametrize("language", ["en", "zh", "zh-Hant"])
def test_long_names_and_many_house_rules_fit(launch, pictures, language):
    cuts = [cut[number] for cut in (NO_HIDDEN_OF, NO_AID_OF) for number in (2, 3, 4, 6, 7, 8, 9)]
    options = [*HOUSE_RULES, *cuts, "target-40", "bet-cap-12", "rounds-4", "first-bonus-3"]
    player = launch(language=language)
    review(player, random_match(3, options=options, cases=1), LONG_NAMES, finished=True)
    player.click("share", "save_picture")
    words = words_in(pictures[0])
    assert LONG_NAMES[1] in words and any("40" in line and "12" in line for line in words)
    assert ("When the bets were in" in words) == (language == "en")


@pytest.mark.parametrize(
    ("notation", "expected"),
    [
        (THREE_EFFECTS, {"Medium (8)", "Butler (2)", "Assistant (9)", "Removed", "Face down", "+7"}),
        ("(4) (2) [3]:R5 (1) (7) 9", {"Student (1)", "Covered"}),
        ("(1) (2) [3]:Y4 (4) (5) 7", {"No card's effect fired.", "0"}),
    ],
)
def test_a_sandbox_position_is_pictured_with_its_notation(launch, tmp_path, pictures, notation, expected):
    player = launch()
    enter_position(player, notation)
    player.click("picture")
    assert {notation, *expected} <= set(words_in(pictures[0]))
    assert player.sees(str(only_export(tmp_path)))


def test_a_position_that_makes_no_sense_is_not_pictured(launch, tmp_path):
    player = launch()
    enter_position(player, "(1) (1) [3] (4) (5) (6)")
    player.click("picture")
    assert player.scene.error and not (tmp_path / "exports").exists()


def test_the_winners_screen_copies_the_match(launch):
    player = launch()
    player.load(random_match(5, options=["target-6"]), ("Ada", "Bo", ""), bots=(None, None, "rookie"))
    player.click("reveal", "playback.skip", "next")
    assert report(player) == (
        "A match of Detective Game between Ada, Bo and Pip (computer).\n\n"
        "Rules: Full game; to 6 points\n\n"
        "- Case 1: the Assistant (9) did it. Ada +2.\n"
        "- Case 2: the Assistant (9) did it. Bo +6.\n\n"
        "Result: Bo won. Final score: Bo 6, Ada 2, Pip 0.\n\n"
        "Turning point: From 2 points behind Ada, Bo took the lead in case 2 "
        "with a bet of 5 on the Assistant, placed first.\n"
    )
    assert "on the clipboard" in player.notice and "rematch" in player.controls


def test_the_report_of_a_match_ended_early_adds_up(launch):
    player = launch()
    match = play(dealt(ROW, HANDS, WHOLE_CASE), SALARYMAN_SCORES)
    review(player, match, ended_early=True)
    text = report(player)
    assert "- Case 2 was not finished. Cy +2.\n" in text and "ended early" in text
    assert all(f"{name} {score}" in text for name, score in zip(("Ada", "Bo", "Cy"), match.state.scores, strict=True))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_names_stay_text_and_begin_no_line(launch, language):
    player = launch(language=language)
    review(player, random_match(5), ("# {case}%s", "> 欧阳🙂", "A\nB\0\u202e\ud800"), finished=True)
    text = report(player)
    assert "# {case}%s" in text and "> 欧阳🙂" in text and "A B" in text
    assert all(line.isprintable() and not line.startswith(("#", ">", "A B")) for line in text.split("\n"))


@pytest.mark.parametrize("language", ["en", "zh"])
def test_markup_in_a_name_is_escaped_wherever_the_report_names_the_player(launch, language):
    player = launch(language=language)
    review(player, random_match(5), ("<Ann>", "*Bo*", "[b]_C_&lt;\\"), finished=True)
    text = report(player)
    for name in (r"\<Ann\>", r"\*Bo\*", r"\[b\]\_C\_\&lt;\\"):
        assert text.count(name) > 1
        text = text.replace(name, "")
    assert not set(text) & set("<>*[]_&\\")


def test_a_clipboard_that_refuses_is_told_and_a_file_offered(launch, tmp_path, monkeypatch):
    def refuse(text):
        raise pygame.error("held")

    player = launch(language="zh")
    review(player, random_match(5), finished=True)
    text = report(player)
    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    player.click("share", "copy_report")
    assert player.sees("剪贴板正被其他程序占用") and not list(faults(player))
    player.click("yes")
    assert only_export(tmp_path).read_text("utf-8") == text and "open_folder" in player.controls


def test_a_match_with_no_finished_case_has_nothing_to_share(launch):
    player = launch()
    player.load(dealt(ROW, HANDS, OPENING))
    player.click("uncover", "menu", "end", "yes")
    assert "rematch" in player.controls and "share" not in player.controls
