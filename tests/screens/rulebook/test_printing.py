"""Making a kit from the window."""

import time

import pygame

from engine.formats.notation import parse_rules
from game.match.worker import Job
from game.screens.rulebook.print_dialog import PrintScene
from game.screens.rulebook.scene import RulebookScene
from game.workshop.kit.kit_options import KitOptions
from tests.support.pdf import Pdf, needs_poppler


def exported(player):
    return list((player.app.store.folder.parent / "exports").glob("*"))


def hold_jobs(player, monkeypatch):
    jobs = []

    def submit(function, order):
        jobs.append((order, Job(function)))
        return jobs[-1][1]

    monkeypatch.setattr(player.app.worker, "submit", submit)
    return jobs


@needs_poppler
def test_the_kit_has_the_rules_of_setup_and_the_window_goes_on_while_it_is_made(launch):
    player = launch(language="zh")
    player.click("new", "options", "mode.aids", "house", "target.plus", "close", "done")
    player.press(pygame.K_F1)
    player.click("print", "paper.letter", "ink_saver")
    assert player.sees("规则：仅外援") and player.sees("20")
    player.patient = False
    player.click("make")
    assert player.sees("正在生成") and player.app.worker.busy and not exported(player)
    deadline = time.monotonic() + 120
    while isinstance(player.scene, PrintScene):
        assert time.monotonic() < deadline and not player.notice
        time.sleep(0.05)
        player.tick(0.05)
    (path,) = exported(player)
    assert path.name == "detective-game-kit-zh-letter-ink-saver.pdf" and "open_folder" in player.controls
    assert "letter" in Pdf(path).info()["Page size"] and "20分获胜" in Pdf(path).text(2)
    player.click("done")
    assert isinstance(player.scene, RulebookScene)


def test_changing_a_choice_or_leaving_gives_up_the_kit_under_way(launch, monkeypatch):
    player = launch()
    jobs = hold_jobs(player, monkeypatch)
    player.click("more", "rulebook", "print", "make", "paper.letter", "make")
    assert [order for order, _ in jobs] == [KitOptions("en", parse_rules([]), paper) for paper in ("a4", "letter")]
    for (_, job), leave in zip(jobs, (False, True), strict=True):
        if leave:
            player.press(pygame.K_ESCAPE)
        job.done, job.result = True, b"%PDF"
        player.wait(0.2)
        assert not exported(player)
    assert isinstance(player.scene, RulebookScene)


def test_a_worker_that_fails_is_told_of_and_can_be_asked_again(launch, monkeypatch):
    player = launch()
    jobs = hold_jobs(player, monkeypatch)
    player.click("more", "rulebook", "print", "make")
    jobs[0][1].done = True
    player.wait(0.2)
    assert "could not be made" in player.notice
    player.click("make")
    assert len(jobs) == 2


def test_print_asks_for_the_rule_set_and_the_language(launch, monkeypatch):
    player = launch(rule_sets=["Twin: no-aids", "Friday: no-aids"])
    jobs = hold_jobs(player, monkeypatch)
    player.click("more", "print", "sets", "own.1", "done", "language.zh", "make")
    assert player.sees("Rules: Friday")
    assert [order for order, _ in jobs] == [KitOptions("zh", parse_rules(["no-aids"]), name="Friday")]
