"""Runs are kept, found again, and exported."""

import csv
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from engine.errors import GameError
from engine.formats.options import rules_of
from engine.simulation.earnings import Effect
from engine.simulation.plan import Plan
from game.screens.lab.scene import PAGES
from game.workshop.lab.runs import LabRuns, read_run, write_run
from tests.screens.lab.test_lab import fill, open_lab, until
from tests.support.legibility import SCREENS, screen_id, watch

SAMPLE = Path(__file__).parents[2] / "samples" / "lab-run-format-1.json"
RANKED = SAMPLE.with_name("lab-run-format-2.json")


def plant(folder, name="20260102-030405.json", change=lambda text: text, sample=SAMPLE):
    path = folder / "lab" / name
    path.parent.mkdir(exist_ok=True)
    path.write_text(change(sample.read_text()))
    return path


def test_format_1_is_read_whole_and_written_back_the_same(tmp_path):
    results = read_run(SAMPLE)
    assert results.plan == Plan(("chief",) * 3, 36, 7, versus=rules_of(["rounds-4"]), side_matches=True)
    assert results.tally.matches == sum(results.tally.totals[0, f"wins.{bot}"] for bot in (1, 2, 3)) == 36
    assert results.clear_differences["length.rounds"] == pytest.approx(1, abs=0.1)
    write_run(tmp_path / "again.json", results)
    assert read_run(tmp_path / "again.json") == results


def test_format_2_keeps_the_ranking_and_a_case_for_each_effect_that_decided_one(tmp_path):
    results = read_run(RANKED)
    assert list(results.ranking)[:2] == [("aid", 7), ("aid", 9)] and not read_run(SAMPLE).ranking
    for effect in (effect for effect, share in results.ranking.items() if share):
        example, rules = results.example(effect)
        assert tuple(example.replay(rules).state.scores) == example.points
    write_run(tmp_path / "again.json", results)
    assert read_run(tmp_path / "again.json") == results


def test_a_run_saved_again_by_an_editor_is_the_same(tmp_path):
    (tmp_path / "run.json").write_text(SAMPLE.read_text(), "utf-16", newline="\r\n")
    assert read_run(tmp_path / "run.json") == read_run(SAMPLE)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda text: text[:900], "not_json"),
        (lambda _: "[]", "not_an_object"),
        (lambda text: text.replace('"a:matches": 36', '"a:matches": 3'), "altered_run"),
        (lambda text: text.replace('"format": 1', '"format": 3').replace("totals", "sums"), "newer_format"),
        (lambda text: text.replace("chief", "holmes"), "bad_value"),
        (lambda text: text.replace("rounds-4", "rounds-9"), "bad_number"),
    ],
)
def test_damage_is_named(tmp_path, change, code):
    with pytest.raises(GameError) as caught:
        read_run(plant(tmp_path, change=change))
    assert caught.value.code == code


def test_a_run_outlasts_quitting_in_the_middle_of_it(launch, tmp_path):
    player, lab = open_lab(launch, quick=True)
    fill(player, "matches", "100000")
    player.click("run")
    until(player, lambda: lab.experiment.results.tally.matches)
    assert read_run(*LabRuns(tmp_path).paths()).tally.matches, "saved already, in case the game is killed"
    player, again = open_lab(launch)
    assert again.experiment.results == lab.experiment.results
    assert again.form.plan() == lab.experiment.results.plan
    assert player.sees(f"Stopped with {lab.experiment.results.tally.matches} of 100000")


@pytest.mark.parametrize("key", [pygame.K_F1, pygame.K_F3], ids=["rulebook", "dialog"])
def test_a_run_is_still_saved_beneath_another_screen(launch, key):
    player, lab = open_lab(launch, quick=True)
    fill(player, "matches", "100000")
    player.click("run")
    until(player, lambda: lab.experiment.results.tally.matches)
    scene, first = player.scene, read_run(lab.experiment.path).tally.matches
    player.press(key)
    until(player, lambda: lab.experiment.results.tally.matches > first)
    player.wait(5)
    assert player.scene is not scene
    assert read_run(lab.experiment.path).tally.matches > first


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_a_run_without_a_ranking_opens_on_its_verdict_and_is_legible(launch, tmp_path, screen):
    plant(tmp_path)
    plant(tmp_path, "20250101-000000.json", lambda text: text[:900])
    player, lab = open_lab(launch, **screen)
    faults = watch(player)
    assert lab.page == "verdict" and (player.sees("third seat runs away") or player.sees("第三位一家独大"))
    assert player.sees("Deducing and spoiling together") or player.sees("推理和拆台合在一起")
    assert lab.form.plan() == read_run(SAMPLE).plan, "Run plays the same matches"
    player.click(*(f"page.{page}" for page in PAGES), "runs")
    assert not faults


@pytest.mark.parametrize("screen", SCREENS, ids=screen_id)
def test_the_ranking_leads_and_it_and_its_cases_are_legible(launch, tmp_path, screen):
    plant(tmp_path, sample=RANKED)
    player, lab = open_lab(launch, **screen)
    faults, ranking = watch(player), lab.experiment.results.ranking
    heights = [player.place(effect.figure)[1] for effect in ranking]
    assert len(heights) == 18 and heights == sorted(heights)
    player.click("aid_decides.7", "playback.skip", "back", *(f"page.{page}" for page in PAGES))
    assert not faults


def test_a_line_opens_its_case_and_is_switched_off_for_the_next_run(launch, tmp_path):
    plant(tmp_path, sample=RANKED)
    player, lab = open_lab(launch)
    player.click("change", "sets", "preset.full", "done", "close", "aid_decides.2")
    assert "decided no case" in player.notice
    player.click("hidden_decides.5", "playback.skip")
    example, _ = lab.experiment.results.example(Effect("hidden", 5))
    view = player.scene.board.playback.view
    assert 5 in view.fired and tuple(seat.score for seat in view.seats) == example.points
    player.click("cut.hidden_decides.5", "back", "cut.aid_decides.2", "cut.aid_decides.3", "cut.aid_decides.2")
    plan = lab.form.plan()
    assert plan.rule_sets == (rules_of([]), rules_of(["no-professor-hidden", "no-entertainer-aid"]))


def test_opening_a_run_keeps_rules_that_have_not_been_run(launch, tmp_path):
    plant(tmp_path)
    plant(tmp_path, "20260203-030405.json", sample=RANKED)
    player, lab = open_lab(launch)
    assert not player.sees("Your rules differ")
    player.click("cut.aid_decides.2")
    draft = lab.form.choice.rules
    player.click("runs")
    player.wait(0.2)
    player.click("open.1")
    assert not lab.experiment.results.ranking and lab.form.choice.rules == draft and player.sees("Your rules differ")


def test_a_cut_is_named_and_printed_from_the_ranking(launch, tmp_path):
    plant(tmp_path, sample=RANKED)
    player, _ = open_lab(launch)
    player.click("cut.aid_decides.2", "save", "preset.less_to_learn", "before", "name")
    player.type("No locks")
    player.click("done", "print")
    assert player.sees("Rules: No locks (")
    assert player.scene.prefs.settings.rule_sets == ("No locks: no-butler-aid no-cop-aid rounds-4",)


def test_a_case_says_what_its_effect_is_measured_against(launch, tmp_path):
    plant(tmp_path, sample=RANKED)
    player, _ = open_lab(launch)
    against = {"aid_decides.7": "plain interrogation", "aid_decides.9": "after one action", "aid_decides.5": "off"}
    for line, words in (against | {"hidden_decides.7": "switched off"}).items():
        player.click(line)
        assert any(text.startswith("Had ") and text.endswith(words) for text in player.texts)
        player.click("back")


def test_a_run_of_two_changed_rule_sets_still_shows_both(launch, tmp_path):
    results = read_run(RANKED)
    (tmp_path / "lab").mkdir()
    write_run(tmp_path / "lab/1.json", replace(results, plan=replace(results.plan, rules=rules_of(["target-12"]))))
    player, lab = open_lab(launch)
    assert any(re.match("Before: .*12.*After: .*4 rounds", text) for text in player.texts)
    assert lab.form.plan() == results.plan


def test_a_damaged_run_is_reported_and_kept_and_an_older_one_opens(launch, tmp_path):
    older, damaged = plant(tmp_path, "20250101-000000.json"), plant(tmp_path, change=lambda text: text[:900])
    player, lab = open_lab(launch)
    assert "cannot be read" in player.notice and "broken at column" in player.notice
    lab.form.bots, lab.form.side_matches = ("random",) * 3, False
    fill(player, "matches", "1")
    player.click("run")
    until(player, lambda: lab.experiment.status == "done")
    player.click("runs", "open.2")
    assert lab.experiment.results == read_run(SAMPLE) and damaged.read_text() == SAMPLE.read_text()[:900]
    player.click("runs", "delete.2", "yes", "close")
    assert lab.experiment is None and not older.exists() and len(LabRuns(tmp_path).paths()) == 2


def test_a_run_that_cannot_be_saved_says_so_and_is_saved_later(launch, tmp_path):
    (tmp_path / "lab").write_text("in the way")
    player, lab = open_lab(launch, quick=True)
    fill(player, "matches", "1")
    player.click("run")
    until(player, lambda: lab.experiment.status == "done")
    unsaved = lab.experiment
    assert player.sees("This run is not saved")
    player.click("run", "no")
    assert lab.experiment is unsaved
    shutil.move(tmp_path / "lab", tmp_path / "aside")
    player.wait(6)
    assert not player.sees("not saved") and read_run(unsaved.path) == unsaved.results


def test_the_export_has_every_figure_of_a_saved_run(launch, tmp_path):
    plant(tmp_path)
    player, _ = open_lab(launch)
    player.click("csv")
    assert "open_folder" in player.controls
    lines = csv.DictReader((tmp_path / "exports/detective-game-lab.csv").read_text().splitlines())
    cases = next(line for line in lines if (line["rules"], line["statistic"]) == ("B", "length.cases"))
    assert float(cases["value"]) == round(json.loads(SAMPLE.read_text())["totals"]["b:cases"] / 36, 4)
