"""What only a real process shows: its imports, its streams and its exit status."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import IO

import pytest

ROOT = Path(__file__).parents[2]
POSITION = "(3):R6,B4 (4) (9) [1] (5):Y5 6"
FROM_ANYWHERE = os.environ | {"LANGUAGE": "en", "PYTHONPATH": str(ROOT)}


def run(*arguments: str, stdout: int | IO[bytes] = subprocess.PIPE, **env: str) -> subprocess.CompletedProcess[bytes]:
    command = [sys.executable, "-m", "game", *arguments]
    environment = os.environ | {"LANGUAGE": "en"} | env
    return subprocess.run(command, cwd=ROOT, env=environment, stdout=stdout, stderr=subprocess.PIPE, timeout=60)


def test_subcommands_never_import_pygame() -> None:
    result = run("resolve", POSITION, PYTHONPROFILEIMPORTTIME="1")
    assert result.returncode == 0
    assert b"game.cli.replay" in result.stderr
    assert b"pygame" not in result.stderr


def test_streams_that_cannot_carry_chinese_get_english() -> None:
    result = run("replay", "存档.json", LANGUAGE="zh", PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr.strip()) == (
        2,
        rb"detective-game: \u5b58\u6863.json: there is no such file",
    )


def test_a_gbk_stream_gets_chinese() -> None:
    assert "凶手" in run("resolve", POSITION, LANGUAGE="zh", PYTHONIOENCODING="gbk").stdout.decode("gbk")


def test_a_frozen_worker_whose_game_has_died_ends_without_an_error_to_show() -> None:
    script = (
        "import multiprocessing.spawn, sys; from game.cli import main; sys.frozen = True;"
        "multiprocessing.freeze_support = multiprocessing.spawn.freeze_support; sys.exit(main())"  # as PyInstaller does
    )
    command = [sys.executable, "-c", script, "--multiprocessing-fork", "pipe_handle=0"]
    result = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (1, b"")


def test_a_closed_pipe_ends_the_run_quietly() -> None:
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = run("resolve", POSITION, stdout=pipe)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_gets_one_line() -> None:
    with Path("/dev/full").open("wb") as full:
        result = run("resolve", POSITION, stdout=full)
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "stream", "status", "cause"),
    [
        (["replay", "-"], "stdin", 2, "standard input: it is not open for reading"),
        (["resolve", "-"], "stdin", 2, "standard input: it is not open for reading"),
        (["resolve", POSITION], "stdout", 1, "standard output is not open for writing"),
        (["resolve", "x"], "stderr", 2, ""),
    ],
)
def test_a_stream_that_runs_the_wrong_way_is_named(tmp_path, arguments, stream, status, cause) -> None:
    (tmp_path / "file").touch()
    with (tmp_path / "file").open("wb" if stream == "stdin" else "rb") as file:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, stream: file}
        command = [sys.executable, "-m", "game", *arguments]
        done = subprocess.run(command, env=FROM_ANYWHERE, text=True, timeout=60, **streams)
    errors = done.stderr or ""
    assert (done.returncode, done.stdout or "", errors.count("\n")) == (status, "", bool(cause))
    assert cause in errors


@pytest.mark.skipif(os.name != "posix", reason="only a POSIX shell starts a program with a stream closed")
@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("replay - 0>file >&-", 2, "standard input: it is not open for reading"),
        ("replay - <&-", 2, "standard input: it is closed"),
        (f"resolve '{POSITION}' >&-", 1, "standard output is closed"),
        ("--version >&-", 1, "standard output is closed"),
        ("simulate --bots random,random,random --matches 999999999 >&-", 1, "standard output is closed"),
        ("resolve x 2>&-", 2, ""),
    ],
)
def test_a_closed_stream_is_named(tmp_path: Path, line: str, status: int, cause: str) -> None:
    command = ["sh", "-c", f'exec "$0" -m game {line}', sys.executable]
    done = subprocess.run(command, cwd=tmp_path, env=FROM_ANYWHERE, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", bool(cause))
    assert cause in done.stderr


@pytest.mark.skipif(os.name != "posix", reason="Windows has no /dev/stdin")
def test_a_pipe_that_is_named_on_purpose_is_read() -> None:
    command = [sys.executable, "-m", "game", "replay", "/dev/stdin", "--json"]
    record = b'{"format": 1, "starter": "red", "moves": []}'
    assert b'"deal"' in subprocess.run(command, cwd=ROOT, input=record, capture_output=True, timeout=60).stdout


def plant(folder: Path, *names: str) -> None:
    for name in names:
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f"open({str(folder / 'ran')!r}, 'a').write({name!r})")


STRAYS = ("signal.py", "random.py", "argparse.py", "pickle.py", "multiprocessing/__init__.py", "pydantic.py")
SIMULATE = ("simulate", "--bots", "random,random,random", "--matches", "2", "--workers", "1")


@pytest.mark.parametrize("way", ["script", "module"])
def test_python_files_in_the_working_folder_are_never_run(tmp_path: Path, way: str) -> None:
    script, folder = tmp_path / "detective-game", tmp_path / "work"
    script.write_text("import sys\nfrom game.cli import main\nif __name__ == '__main__':\n    sys.exit(main())")
    folder.mkdir()
    # For `python -m game`, a folder called game is the very thing that was asked for.
    plant(folder, *STRAYS, "engine/__init__.py", "assets.py", *["game/__init__.py"] * (way == "script"))
    command = [sys.executable, *([str(script)] if way == "script" else ["-m", "game"]), *SIMULATE]
    done = subprocess.run(command, cwd=folder, env=FROM_ANYWHERE, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr, (folder / "ran").exists()) == (0, b"", False)


def test_nor_are_those_in_a_checkout(tmp_path: Path) -> None:
    for package in ("game", "engine", "assets"):
        shutil.copytree(ROOT / package, tmp_path / package)
    shutil.copy(ROOT / "run.py", tmp_path)
    plant(tmp_path, *STRAYS[:-1])
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [sys.executable, "-m", "game", *SIMULATE]
    assert subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, timeout=60).returncode == 0
    # With no pyproject.toml it stops after its imports, before it installs anything.
    done = subprocess.run([sys.executable, "run.py"], cwd=tmp_path, env=environment, capture_output=True, timeout=60)
    assert b"pyproject.toml" in done.stderr and not (tmp_path / "ran").exists()


INTERRUPT_AN_IMPORT = """
import runpy, signal, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name == module:
            signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it as ignored
module = sys.argv.pop(1)
sys.meta_path.insert(0, Interrupter())
runpy.run_module("game", run_name="__main__")
"""


@pytest.mark.parametrize("arguments", [["argparse", "resolve", POSITION], ["pygame"]], ids=["a command", "the window"])
def test_ctrl_c_while_the_program_loads(tmp_path: Path, arguments: list[str]) -> None:
    command = [sys.executable, "-c", INTERRUPT_AN_IMPORT, *arguments]
    environment = FROM_ANYWHERE | {"DETECTIVE_GAME_HOME": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (130, b"")
