"""What only a real process shows: its imports, its streams and its exit status."""

import os
import subprocess
import sys
from pathlib import Path
from typing import IO

import pytest

ROOT = Path(__file__).parents[2]
POSITION = "(3):R6,B4 (4) (9) [1] (5):Y5 6"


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
