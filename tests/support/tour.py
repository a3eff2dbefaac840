"""A scripted visit to every screen, by real input alone. Each leg starts and ends on the title screen."""

import os
import time
from datetime import date
from unittest.mock import patch

import pygame

from tests.support.campaign import attempt, open_at
from tests.support.engine import dealt, random_match
from tests.support.player import COMMAND

ROW, HANDS = "(3) (6) (9) [5] (4) (7)", "2 1 8"
OPENING = "inspect 2, interrogate 1, bet 6 4; bet 4 2, inspect 3, bet 1 4; inspect 6, inspect 2"
ENDING = "bet 6 5; bet 2 5, bet 2 3, bet 3 4"


def play_the_case_out(player):
    while player.take_turn():
        player.make(max(player.scene.board.playback.view.open_moves, key=lambda move: (move.verb == "bet", move)))
    player.click("playback.skip")


def menus(player):
    player.click("settings", "speed.normal", "speed.fast", "softer", "close", "keys", "close")
    player.click("more", "credits", "close", "close")
    player.click("language", "close")
    player.click("new", "people.1", "rivals", "rival.master", "people.2", "seat.2.rival", "rival.chief", "suggested")
    player.click(
        "seat.2.person",
        "face.0.next",
        "game.learn",
        "options",
        "mode.hidden",
        "odds",
        "house",
        "no-cop-hidden",
        "reset",
    )
    player.click("professor-shared", "target.plus", "close", "sets", "preset.less_to_learn", "done", "done", "name.1")
    player.type("王喆")
    player.click("people.4", "friend")
    player.type("Dee")
    player.click("add", "people.3", "back")


def rulebook(player):
    player.click("more", "rulebook", "next", "next", "playback.step", "page.resolution", "page.scoring", "page.options")
    player.click("page.card.8", "watch.aid", "playback.step", "playback.skip", "page.card.2")
    player.click("print", "paper.letter", "ink_saver", "close")
    player.press(pygame.K_F1)
    player.click("print", "close", "close")


def hot_seat(player):
    player.load(dealt(ROW, HANDS, OPENING), hints=True, odds=True)
    player.take_turn()
    player.wait(1)
    for id in ("card.0", "card.1", "card.3", "card.4", "seat.1", "reference.7", "hand"):
        player.point(id)
    player.click("log", "notebook", "pin", "log", "log", "hint")
    player.wait(0.2)
    player.click("cancel", "what_if", "pick.9", "fill", "go", "playback.step", "playback.skip", "edit")
    player.click("clear", "back", "card.1", "action.bet", "bet.3", "cancel", "cover", "seat.1", "uncover", "pass")
    player.click("uncover", "menu", "keys", "close", "resume")
    player.play(ENDING)
    assert not player.take_turn()
    player.wait(2)
    player.click("playback.pause", "playback.step", "playback.back", "playback.skip")
    player.point("card.2")
    player.click(
        "review", "reason", "start", "step", "eyes.1", "notebook", "notebook", "what_if", "back", "close", "next"
    )
    player.click("uncover", "menu", "leave")


def one_screen(player):
    player.load(dealt(ROW, HANDS), seating="one_screen")
    player.take_turn()
    player.click("peek", "uncover", "hand", "cancel", "cover")
    player.play("inspect 2, bet 1 3")
    player.click("take_back")
    player.play("bet 1 3")
    player.take_turn()
    player.click("menu", "table", "seating.pass", "resume", "uncover", "menu", "end", "yes", "leave")


def first_evening(player):
    player.click("new", "game.learn", "start", "next", "earlier", "next", "next")
    player.wait(3)
    player.click("skip", "next", "next", "next", "menu", "leave")
    player.load(dealt("(2) (3) [5] (4) (7) (8)", "9 6 1", options=["growing-from-2"]))
    player.wait(4)
    player.click("next", "skip")
    while player.wait_for("next", "uncover") == "next":
        player.click("next")
    player.click("uncover", "menu", "leave", "new", "game.full", "back")


def aids(player):
    player.load(dealt(ROW, "1 2 8"))
    player.play("aid, bet 1 2, done")
    player.take_turn(keyboard=True)
    player.make("interrogate 2", keyboard=True)
    player.take_turn()
    player.click("menu", "leave")


def bots(player):
    player.click("new")
    player.seat("person", "rookie", "inspector")
    player.click("options", "mode.basic", "done", "start")
    play_the_case_out(player)
    player.click("menu", "leave")


def winner(player):
    player.load(random_match(5))
    player.click(
        "reveal",
        "playback.skip",
        "next",
        "share",
        "copy_report",
        "share",
        "picture.case",
        "picture.result",
        "save_picture",
        "done",
    )
    player.click("rematch", "new_evening", "no", "start", "menu", "leave")


def records(player):
    player.click("more", "records", "back", "close")
    player.load(random_match(6), bots=(None, None, "constable"))
    player.click("reveal", "playback.skip", "next", "leave", "more", "records", "player.ada", "friend.bo")
    player.point("rival.constable")
    player.click("edit_name", "remove", "no", "close")
    player.click("back", "close")


def match_list(player):
    player.load(dealt(ROW, HANDS, f"{OPENING}, {ENDING}"))
    player.click("reveal", "playback.skip", "menu", "leave")
    for age, path in enumerate(player.app.store.paths()):
        os.utime(path, (1.79e9 - age, 1.79e9 - age))  # the list shows the date
    player.click("more", "matches", "delete.0", "no", "export.0", "done", "review.0", "close", "back", "close")


def try_again(player):
    player.load(dealt(ROW, HANDS, f"{OPENING}, {ENDING}"), odds=True)
    player.click("reveal", "playback.skip", "review")
    player.wait(2)  # for the judgements
    player.click("share", "close", "try_again", "menu", "to_review")
    player.click("start", "step", "try_again")
    play_the_case_out(player)
    player.click("again", "to_review", "close", "menu", "leave")


def sandbox(player):
    player.click(
        "more", "sandbox", "card.1", "pick.7", "die.1.2", "move.left", "rules", "professor-shared", "close", "deal"
    )
    player.point("reference.4")
    player.click("notation", "go", "playback.step", "playback.skip", "edit", "back", "close")


def puzzles(player):
    player.click("puzzles", "whodunit", "grade.3", "card.0", "go", "playback.step", "playback.skip", "next")
    player.click("suicide", "go", "next", "grade.4", "card.2", "go", "why", "back", "back")


def one_look(player):
    def look_and_answer():
        player.wait_for("go")
        player.click(f"card.{player.scene.puzzle.clues.unknown[0]}", "go")
        player.wait(2)
        player.click("card.0", "go", "playback.step", "playback.skip", "why")

    player.click("puzzles", "one_look", "grade.2")
    look_and_answer()
    player.click(next(id for id in player.controls if id.startswith("look.")), "watch.1", "playback.skip", "edit")
    player.app.progress.update(lambda profile: profile.with_answer("one_look", True))
    player.click("next", "go", "back", "one_look", "grade.0", "no", "back")
    with patch("game.screens.trials.past_dailies.date", today=lambda: date(2027, 1, 6)):
        player.click("calendar", "earlier", "later", "day.5")
    look_and_answer()
    player.click("copy", "again", "back", "back", "back")


def campaign(player):
    player.click("campaign", "people.2", "people.1", "next", "next", "skip")
    attempt(player, "inspect 7, bet 2 6")
    player.click("again")
    attempt(player, "inspect 3, bet 3 6")
    player.click("next")
    attempt(player, "bet 2 6")
    player.click("show", "pass", "playback.skip", "next", "next", "menu", "end", "yes")
    player.click("next", "skip", "party", "next", "chapter.first_case", "match", "chapters", "close")
    open_at(player, "photographer", "card")
    player.click("next", "what_if")
    player.press(pygame.K_ESCAPE)
    player.click("notebook", "card.4", "menu", "leave")


def lab(player):
    player.click("more", "lab", "change", "mode.basic", "close", "bots.previous", "side_matches", "matches")
    player.press(pygame.K_a, mod=COMMAND)
    player.type("2")
    on_frame, player.on_frame = player.on_frame, None  # a run goes by the real clock
    player.click("run")
    deadline = time.monotonic() + 120
    while player.scene.work.experiment.status == "running":
        assert time.monotonic() < deadline
        time.sleep(0.02)
        player.tick(0.05)
    player.wait(1)
    player.on_frame = on_frame
    player.click("page.effects")
    player.click(next(id for id in player.controls if "_decides." in id), "back")  # the first line has a case to show
    player.click("cut.aid_decides.7")
    player.click("page.verdict", "runs", "delete.0", "no", "open.0", "play", "back", "back", "close")


LEGS = (
    menus,
    rulebook,
    hot_seat,
    one_screen,
    first_evening,
    aids,
    bots,
    records,
    winner,
    match_list,
    try_again,
    sandbox,
    puzzles,
    one_look,
    campaign,
    lab,
)
