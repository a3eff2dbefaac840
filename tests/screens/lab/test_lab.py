"""The lab, by mouse and keyboard."""

import multiprocessing
import time

import pygame
import pytest

from engine.formats.options import HOUSE_RULES, NO_AID_OF, NO_HIDDEN_OF, rules_of
from engine.simulation.plan import Plan
from game.screens.lab.scene import LabScene
from game.words.i18n import t
from game.workshop.lab.runs import LabRuns
from tests.support.legibility import SCREENS, screen_id, watch
from tests.support.player import COMMAND


def open_lab(launch, *, quick=False, **screen):
    player = launch(**screen)
    runs = LabRuns(player.app.store.folder.parent)
    player.app.stack.push(LabScene(player.app.host, player.app.kept_work, runs, workers=1))
    player.wait(0.1)
    if quick:
        player.scene.work.form.bots = ("random",) * 3
        player.click("side_matches")
    return player, player.scene.work


def fill(player, field, text):
    player.click(field)
    player.press(pygame.K_a, mod=COMMAND)
    player.type(text)


def until(player, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
        player.tick(0.05)


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_every_page_is_legible_and_then_idle(launch, screen):
    player, lab = open_lab(launch, quick=True, **screen)
    faults = watch(player)
    cuts = [*list(NO_HIDDEN_OF.values())[5:7], *list(NO_AID_OF.values())[:8], HOUSE_RULES[0]]
    lab.form.choice.house_rules.update(cuts)
    player.click("change", "mode.full", "close", "bots.next")
    assert player.sees(t("cards.name.5")), "the form names every card that is cut"
    fill(player, "matches", "1")
    player.click("run")
    until(player, lambda: lab.experiment.status == "done")
    assert lab.experiment.results.plan == Plan(("rookie",) * 3, 1, versus=rules_of(cuts))
    assert player.sees(t("lab.verdict.not_yet")), "a comparison opens on its answer"
    player.click("page.effects")
    assert player.sees(t("lab.ranking.too_few", count=20))
    assert not faults
    player.wait(0.3)
    assert not any(player.tick(0.05) for _ in range(20))


def test_stopping_keeps_the_matches_and_leaving_ends_the_workers(launch):
    player, lab = open_lab(launch, quick=True)
    others = set(multiprocessing.active_children())
    lab.form.choice.house_rules.add(HOUSE_RULES[0])
    fill(player, "matches", "１０００００")
    player.enter("run")
    until(player, lambda: player.sees("So far: "))
    player.press(pygame.K_ESCAPE)
    until(player, lambda: lab.experiment.status == "cancelled")
    assert not player.sees("So far: ")
    assert player.sees(f"Stopped with {lab.experiment.results.tally.matches} of 100000")
    player.click("run")
    until(player, lambda: set(multiprocessing.active_children()) - others)
    player.click("back")
    assert set(multiprocessing.active_children()) <= others


def test_a_double_click_on_stop_keeps_the_results_and_so_does_leaving(launch):
    player, lab = open_lab(launch, quick=True)
    fill(player, "matches", "100000")
    player.click("change", "no-cop-aid", "close", "run")
    experiment, place = lab.experiment, player.place("run")
    until(player, lambda: experiment.results.tally.matches)
    player.click_at(place)
    player.hasty = True
    experiment.finish()
    player.click_at(place)
    player.hasty = False
    player.click("back", "more", "lab")
    assert player.scene.work.experiment is experiment
    assert player.sees(f"Stopped with {experiment.results.tally.matches} of 100000")
    assert "100000" in player.texts and player.scene.work.form.plan().versus == rules_of(["no-cop-aid"])


def test_only_a_run_that_is_repeated_gets_other_deals(launch):
    player, lab = open_lab(launch, quick=True)
    seeds = []
    for matches in "112":
        fill(player, "matches", matches)
        player.click("run")
        until(player, lambda: lab.experiment.status == "done")
        seeds.append(lab.experiment.results.plan.seed)
    assert seeds == [1, 2, 2]


def test_only_a_number_of_matches_will_run(launch):
    player, lab = open_lab(launch)
    fill(player, "matches", "many")
    assert "whole number" in player.notice
    fill(player, "matches", "0")
    player.click("run")
    assert lab.experiment is None and "how many" in player.notice


def test_a_cut_can_be_played(launch):
    player, _ = open_lab(launch)
    player.click("change", "no-cop-aid", "no-medium-hidden", "mode.hidden", "close", "play")
    player.click("options", "house", "no-butler-hidden", "close", "done", "start")
    assert set(player.saved().options) == {"no-aids", "no-medium-hidden", "no-butler-hidden"}


def test_the_form_offers_every_bot(launch):
    player, offered = launch(), set()
    player.click("more", "lab")
    for _ in range(7):
        player.click("bots.next")
        offered |= set(player.texts)
    ranks = ("Rookie", "Constable", "Inspector", "Sleuth", "Chief", "Master")
    assert all(any(rank in text for text in offered) for rank in ranks)
