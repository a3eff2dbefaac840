"""When run.py installs, and how it recovers. pip is a stand-in here: .ci/run goes through a real install."""

import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

import run


@pytest.fixture
def pip(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Mock:
    (tmp_path / "pyproject.toml").write_text("first")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "STAMP", tmp_path / "installed.txt")
    monkeypatch.setattr(run, "succeeds", Mock(return_value=True))
    monkeypatch.setattr(run, "launch", lambda *arguments: sys.exit(" ".join(arguments)))
    monkeypatch.setattr(subprocess, "run", pip := Mock(return_value=Mock(returncode=0)))
    return pip


def start(*arguments: str) -> str:
    """What was launched, or the error message."""
    with pytest.raises(SystemExit) as stopped:
        run.main(list(arguments))
    return str(stopped.value)


def test_it_installs_once_and_passes_arguments_on(pip: Mock) -> None:
    assert start() == "game"
    assert start("resolve", "test") == "game resolve test"
    assert pip.call_count == 1


def test_the_test_tools_are_added_once_and_serve_for_play_too(pip: Mock) -> None:
    start()
    assert start("test", "-x") == "pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal -x"
    start()
    start("test")
    assert [".[test]" in call.args[0] for call in pip.call_args_list] == [False, True]


def test_new_requirements_are_installed(pip: Mock) -> None:
    start()
    (run.ROOT / "pyproject.toml").write_text("second")
    start()
    assert pip.call_count == 2


def test_an_interrupted_install_is_done_again_in_full(pip: Mock) -> None:
    start()
    pip.side_effect = KeyboardInterrupt
    with pytest.raises(KeyboardInterrupt):
        start("test")
    pip.side_effect = None
    start()
    assert pip.call_count == 3
    assert "--ignore-installed" in pip.call_args.args[0]


def test_a_failed_install_says_so_and_leaves_the_game_playable(pip: Mock) -> None:
    start()
    pip.return_value.returncode = 1
    assert "install failed" in start("test")
    assert start() == "game"


def test_a_python_without_venv_says_what_to_install(pip: Mock, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(run, "succeeds", Mock(return_value=False))
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert "python3-venv" in start()
    pip.assert_not_called()


def test_an_old_python_is_told_so() -> None:
    pretend = f"import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path({run.__file__!r})"
    assert "needs Python 3.11" in subprocess.run([sys.executable, "-c", pretend], capture_output=True, text=True).stderr
