"""Where `print` will and will not write. tests/workshop looks at what it writes."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("game.workshop.kit.document.make_kit", lambda order: b"%PDF new")
    (tmp_path / "folder.pdf").mkdir()
    (tmp_path / "old.pdf").write_bytes(b"old")
    (tmp_path / "match.json").write_bytes(b"old")


def refusal(capsys, *arguments):
    assert main(["print", *arguments]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert {path.name: path.is_dir() or path.read_bytes() for path in Path().iterdir()} == {
        "folder.pdf": True,
        "old.pdf": b"old",
        "match.json": b"old",
    }
    return error


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["folder.pdf"], "folder.pdf: this is a folder"),
        (["missing/kit.pdf"], "missing/kit.pdf: the folder that it should go in does not exist"),
        (["old.pdf/kit.pdf"], "does not exist"),
        (["match.json"], "match.json: the name must end in .pdf"),
        (["k" * 300 + ".pdf"], "it cannot be written"),
        (["old.pdf", "--paper", "a3"], '--paper: "a3" is not one of'),
        (["old.pdf", "--option", "target-99"], "target-99"),
        ([], "missing argument: FILE.pdf"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(capsys, arguments, words):
    assert words in refusal(capsys, *arguments)


def test_a_place_that_is_read_only_is_refused(capsys, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # permissions would not stop root
    assert "old.pdf: it cannot be written (the folder or the file is read-only)" in refusal(capsys, "old.pdf")


def test_a_full_disk_leaves_the_old_file_whole(capsys, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr("os.fsync", full)
    assert "the disk is full" in refusal(capsys, "old.pdf")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_is_written_through(capsys):
    Path("link.pdf").symlink_to("old.pdf")
    assert main(["print", "link.pdf"]) == 0
    assert Path("link.pdf").is_symlink() and Path("old.pdf").read_bytes() == b"%PDF new"
    assert "Wrote link.pdf" in capsys.readouterr().out


def test_the_pdf_library_is_loaded_only_to_print():
    script = "import sys, game.cli.dispatch, game.routes, game.screens.rulebook.print_dialog; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    loaded = set(done.stdout.decode().split())
    assert "game.cli.printing" in loaded and not {"fpdf", "fontTools", "PIL"} & loaded
