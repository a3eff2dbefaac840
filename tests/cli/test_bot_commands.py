"""`hint` and `simulate`."""

import csv
import json
import os
import re
import select
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random
from unicodedata import east_asian_width

import psutil
import pytest

from engine import Record
from engine.bots import BOTS
from engine.bots.advice import advise
from game.cli import main, simulate
from game.words import i18n
from tests.support.programs import is_alive, wait_for

ROOT = Path(__file__).parents[2]
MOVES = ["deal 3 4 9 1 5 6 2 7 8", "roll 4", "inspect 2", "bet 1 6", "aid", "roll 2"]
SIMULATE = ["simulate", "--bots", "random,random,random"]


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("DETECTIVE_GAME_HOME", str(tmp_path))  # no saved rule sets
    before = i18n.language()
    yield
    i18n.set_language(before)


def save(name, moves):
    Path(name).write_text(json.dumps({"format": 1, "starter": "red", "moves": moves}))
    return name


@pytest.mark.parametrize("bot", BOTS)
def test_a_hint_is_the_bots_move_and_reads_no_secret(bot, capsys):
    files = save("a.json", MOVES), save("twin.json", ["deal 7 2 6 1 9 5 4 3 8", *MOVES[1:]])
    assert main(["hint", *files, "--bot", bot, "--seed", "5", "--json"]) == 0
    view, (out, err) = Record.read("a.json").replay().view(2), capsys.readouterr()
    hint, twins = map(json.loads, out.splitlines())
    move = advise(view, Random(5)).move if bot == "master" else BOTS[bot](view, Random(5))
    assert (hint, hint["move"], bool(hint["reason"]), err) == (twins, str(move), bot == "master", "")


def test_the_masters_hint_has_its_reason_and_the_row_that_it_speaks_of(capsys):
    assert main(["hint", save("a.json", MOVES), "--json"]) == main(["hint", "a.json"]) == 0
    as_json, move, reason, row = capsys.readouterr().out.splitlines()
    assert json.loads(as_json) == {"move": move.partition(": ")[2], "reason": reason}
    assert row.startswith("The row, from the left: ") and row.count(",") == 6


@pytest.mark.parametrize(
    ("language", "hint", "wins"), [("en", "Blue is to move", "2 matches"), ("zh", "轮到", "共 2 场")]
)
def test_output_for_people(language, hint, wins, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", language)
    assert main(["hint", save("a.json", MOVES), "--bot", "Random"]) == 0
    assert capsys.readouterr().out.startswith(hint)
    assert main([*SIMULATE, "--matches", "2", "--workers", "1"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith(wins) and sum("%" in line for line in lines) > 40
    assert main(["hint", "--help"]) == main(["simulate", "--help"]) == 0


def test_simulate_for_programs(capsys):
    assert main([*SIMULATE, "--matches", "6", "--seed", "3", "--option", "no-aids", "--json"]) == 0
    out, err = capsys.readouterr()
    report = json.loads(out)
    wins, intervals = report.pop("wins"), report.pop("win_intervals")
    assert sum(wins) == 6 and report.pop("cases") > 6 and not err
    assert all(low <= count / 6 <= high for count, (low, high) in zip(wins, intervals, strict=True))
    assert report.pop("statistics")["wins.1"]["value"] == round(wins[0] / 6, 4)
    assert report.pop("verdict")["skill"]["answer"] == "unmeasured" and not report.pop("side_matches")
    bots = ["random"] * 3
    assert report == {"matches": 6, "given_up": 0, "requested": 6, "bots": bots, "seed": 3, "options": ["no-aids"]}


def test_two_rule_sets_in_every_format(capsys):
    def output(*flags):
        assert main([*SIMULATE, "--matches", "5", "--workers", "1", "--option", "no-cop-hidden", *flags]) == 0
        return capsys.readouterr().out

    report = json.loads(output("--versus", "Standard", "--json"))
    assert (report["options"], report["versus"]["options"]) == (["no-cop-hidden"], [])
    assert report["statistics"]["fires.7"]["value"] == 0 < report["differences"]["fires.7"]["value"]
    lines = list(csv.DictReader(output("--versus", "standard", "--csv").splitlines()))
    assert {line["statistic"]: float(line["value"]) for line in lines if line["rules"] == "B-A"} == {
        name: figure["value"] for name, figure in report["differences"].items()
    }
    assert re.search(r"Cop \(7\) +switched off +[0-9]", output("--versus", "standard", "--no-side-matches"))


def test_chinese_columns_line_up(capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh")
    assert main([*SIMULATE, "--matches", "２", "--workers", "1", "--no-side-matches"]) == 0
    tables = [re.findall(r"^(  .+  )[0-9.]+%", block, re.MULTILINE) for block in capsys.readouterr().out.split("\n\n")]
    assert any(len(set(map(len, labels))) > 1 for labels in tables)
    for labels in tables:
        assert len({sum(1 + (east_asian_width(char) in "WF") for char in label) for label in labels}) <= 1


def test_the_verdict_leads_and_side_matches_change_no_other_figure(capsys):
    def output(*flags):
        assert main([*SIMULATE, "--workers", "1", *flags]) == 0
        return capsys.readouterr().out

    verdict = output("--matches", "5", "--no-side-matches").partition("Wins by seat")[0]
    assert verdict.index("Student: aid") < verdict.index("Verdict")
    assert "A match lasts about" in verdict and "Skill:" not in verdict and "--side-matches" in verdict
    reports = (output("--matches", "1", "--json", *flags) for flags in ([], ["--side-matches"]))
    plain, fuller = (json.loads(report)["statistics"] for report in reports)
    ways = ("freely", "deducing", "spoiling", "one_look")
    assert set(fuller) - set(plain) == {"skill.yardstick", *(f"investigating.{way}" for way in ways)}
    assert plain.items() <= fuller.items()


def test_matches_given_up_are_reported(capsys, monkeypatch):
    plan = simulate.Plan
    monkeypatch.setattr(simulate, "Plan", lambda **fields: plan(**fields, max_cases=1))
    assert main([*SIMULATE, "--matches", "2", "--workers", "1"]) == 0
    assert "2 matches were given up" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hint", "a.json"], "a.json: no seat is to move"),
        (["hint", "a.json", "--bot", "holmes"], '--bot: "holmes" is not one of'),
        (["hint", "a.json", "--seed", "1.5"], '--seed: "1.5" is not a whole number'),
        (["simulate"], "missing argument: --bots"),
        (["simulate", "--bots", "master,rookie"], '--bots: "master,rookie" is not three names'),
        (["simulate", "--bots", "master,rookie,holmes"], '--bots: "holmes" is not one of'),
        (["hint", "a.json", "--seed", "1\n" + "9" * 5000], "--seed: "),
        ([*SIMULATE, "--matches", "0"], '--matches: "0" is not a whole number from 1 to'),
        ([*SIMULATE, "--workers", "100000"], "--workers: "),
        ([*SIMULATE, "--versus", "no-dice"], '"no-dice" is not an option'),
        ([*SIMULATE, "--json", "--csv"], "not both"),
        ([*SIMULATE, "--option", "no-dice"], '"no-dice" is not an option'),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, capsys):
    save("a.json", MOVES[:1])
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1


@pytest.fixture
def under_way():
    """A simulation whose progress bar has counted a match. Its workers hold its output open while they live."""
    if sys.platform == "win32":
        pytest.skip("Windows has no terminal that a test can read; the tests below stop a simulation without one")
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [sys.executable, "-m", "game", *SIMULATE, "--matches", "1000000", "--workers", "2", "--json"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=terminal, process_group=0) as process:
        try:
            shown = b""
            while not re.search(rb"\| [1-9][0-9]*/1000000", shown):
                assert process.poll() is None and select.select([screen], [], [], 60)[0]
                shown += os.read(screen, 4096)
            yield process, screen
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            os.close(screen)
            os.close(terminal)


def test_ctrl_c_prints_what_was_finished(under_way):
    process, screen = under_way
    os.killpg(process.pid, signal.SIGINT)
    report = json.loads(process.communicate(timeout=30)[0])
    assert process.returncode == 130
    assert 0 < report["matches"] == sum(report["wins"]) < report["requested"]
    assert b"Traceback" not in os.read(screen, 65536)


STOPPED_SIMULATION = """
import ctypes, os, signal, sys, time
from multiprocessing import active_children as workers
from game.cli import main, simulate

def kill():
    print(*(worker.pid for worker in workers()), flush=True)
    os.kill(os.getpid(), signal.SIGTERM)

def press_ctrl_c():
    before = set(workers())
    signal.signal(signal.SIGINT, lambda *_: None)
    if sys.platform == "win32":
        assert ctypes.windll.kernel32.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)
    else:
        os.killpg(0, signal.SIGINT)
    time.sleep(1)  # in which it could end a worker, before the parent does
    assert set(workers()) == before
    raise KeyboardInterrupt

def stop_after_a_match(simulation):
    while not simulation.tally.matches:
        time.sleep(0.01)
    {stop}()

simulate._show_progress = stop_after_a_match
sys.exit(main())
"""


def stopped_simulation(stop):
    """Stopped once it has counted a match, in a console or a process group of its own."""
    script = STOPPED_SIMULATION.format(stop=stop)
    command = [sys.executable, "-c", script, *SIMULATE, "--matches", "1000000", "--workers", "1", "--json"]
    apart = {"creationflags": subprocess.CREATE_NO_WINDOW} if sys.platform == "win32" else {"process_group": 0}
    return subprocess.run(command, cwd=ROOT, capture_output=True, timeout=120, **apart)


def test_ctrl_c_reaches_the_workers_too_and_they_leave_it_to_their_parent():
    done = stopped_simulation("press_ctrl_c")
    assert (done.returncode, done.stderr) == (130, b""), done.stderr.decode(errors="replace")
    assert 0 < json.loads(done.stdout)["matches"] < 1000000


def test_workers_die_with_their_parent():
    done = stopped_simulation("kill")
    assert abs(done.returncode) == signal.SIGTERM
    [pid] = map(int, done.stdout.split())
    with suppress(psutil.NoSuchProcess):
        worker = psutil.Process(pid)
        wait_for(lambda: not is_alive(worker), "the end of the worker")
