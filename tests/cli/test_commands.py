"""The subcommands, run on real files."""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace

import pytest

from engine import Record
from game import __version__
from game.cli import main
from game.words import i18n
from tests.support.engine import random_match, vectors, without_decisive

Capture = pytest.CaptureFixture[str]

POSITION = "(3):R6,B4 (4) (9) [1] (5):Y5 6"
RESOLVED = (
    '{"row": [1, 6, 5, 4, 3], "victim": 1, "murderer": 3, "suicide": false, "fired": [9], "decisive": [9], '
    '"points": {"red": 7, "yellow": 0, "blue": 4}}\n'
)
MOVES = ["deal 3 4 9 1 5 6 2 7 8", "roll 4", "inspect 2", "bet 1 6", "aid", "roll 2"]


@pytest.fixture(autouse=True)
def english_in_an_empty_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANGUAGE", "en")
    before = i18n.language()
    yield
    i18n.set_language(before)


def save(name: str, moves: list[str], encoding: str = "utf-8") -> str:
    Path(name).write_text(json.dumps({"format": 1, "starter": "red", "moves": moves}), encoding=encoding)
    return name


def pipe(monkeypatch: pytest.MonkeyPatch, data: bytes) -> None:
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


def test_resolve_for_programs(capsys: Capture) -> None:
    assert main(["resolve", POSITION, "--json"]) == 0
    assert capsys.readouterr() == (RESOLVED, "")


def test_resolve_for_people(capsys: Capture, monkeypatch: pytest.MonkeyPatch) -> None:
    main(["resolve", POSITION])
    assert capsys.readouterr().out.splitlines() == [
        "One hidden effect fired: Assistant (9).",
        "Final row: [1] 6 5 4 3",
        "The Entertainer (3) murdered the Student (1).",
        "Points: Red 7, Yellow 0, Blue 4.",
    ]
    monkeypatch.setenv("LANGUAGE", "zh_CN")
    main(["resolve", POSITION])
    assert "凶手是艺人（3）" in capsys.readouterr().out


def test_resolve_with_options_and_the_professor(capsys: Capture) -> None:
    flags = ["--option", "no-hidden-effects", "--option", "medium-own-die", "--professor", "Blue", "--json"]
    main(["resolve", "2 3 [6]:B1 (1) 8 9", *flags])
    assert json.loads(capsys.readouterr().out)["points"] == {"red": 0, "yellow": 0, "blue": 11}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_resolve_reads_lines(capsys: Capture, monkeypatch: pytest.MonkeyPatch, encoding: str) -> None:
    pipe(monkeypatch, f"{POSITION}\r\n  \r\n{POSITION}".encode(encoding))
    assert main(["resolve", "-", "--json"]) == 0
    assert capsys.readouterr().out == RESOLVED * 2


def test_resolve_refuses_a_line_that_is_not_utf8(capsys: Capture, monkeypatch: pytest.MonkeyPatch) -> None:
    pipe(monkeypatch, f"{POSITION}\n（3）\n".encode("gbk"))
    assert main(["resolve", "-", "--json"]) == 2
    out, err = capsys.readouterr()
    assert out == RESOLVED and "standard input: line 2: the text is not UTF-8" in err


def test_resolve_stops_at_a_bad_line_and_names_it(capsys: Capture, monkeypatch: pytest.MonkeyPatch) -> None:
    pipe(monkeypatch, f"{POSITION}\n\n1 2 3 [4] 5 5\n{POSITION}\n".encode())
    assert main(["resolve", "-", "--json"]) == 2
    assert capsys.readouterr() == (RESOLVED, 'detective-game: standard input: line 3: "5": card 5 appears twice\n')


def test_replay_for_programs(capsys: Capture) -> None:
    lines = vectors("matches")[::10]
    for index, line in enumerate(lines):
        Path(f"{index}.json").write_text(json.dumps(line["record"]), encoding="utf-16" if index % 2 else "utf-8")
    assert main(["replay", *(f"{index}.json" for index in range(len(lines))), "--json"]) == 0
    printed = [without_decisive(json.loads(text)) for text in capsys.readouterr().out.splitlines()]
    assert printed == [line["expected"] | {"legal": sorted(line["expected"]["legal"])} for line in lines]


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["is a deal.", "is a roll", "Blue is to move", "  inspect 1|2|3|5|6\n", "Case 2: ", "has won"]),
        ("zh", ["下一步是发牌", "下一步是掷骰子", "轮到蓝方", "第 2 局：", "赢得了"]),
    ],
)
def test_replay_for_people(capsys: Capture, monkeypatch: pytest.MonkeyPatch, language: str, phrases: list[str]) -> None:
    monkeypatch.setenv("LANGUAGE", language)
    pipe(monkeypatch, Record.of(random_match(1)).to_json().encode())
    assert main(["replay", save("新.json", []), save("b", MOVES[:1]), save("c", MOVES), "-"]) == 0
    out = capsys.readouterr().out
    assert [phrase for phrase in ["== 新.json ==", *phrases] if phrase not in out] == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "absent.json"], "absent.json: there is no such file"),
        (["replay", "two\nlines"], "two\\nlines: "),
        (["replay", "bad.json"], 'bad.json: move 3: "interrogate 4" is illegal: the card is face up'),
        (["resolve", "1 2 3 [4] 5 6:R9"], '"6:R9": a die is'),
        (["resolve", POSITION, "--professor", "red"], "Red cannot have used the Professor's aid"),
        (["resolve", "-", "--professor", "green"], '--professor: "green" is not one of'),
        (["resolve", "-", "--option", "fast"], '"fast" is not an option'),
        (["resolve", POSITION, "--option"], "--option: it needs a value"),
        (["resolve", POSITION, "--js"], "unexpected argument: --js"),
        (["resolve", "2", "3", "[6]", "1", "8", "9"], "put the whole position in quotes"),
        (["resolve", "2", "3", "--json", "[6]"], "put the whole position in quotes"),
        (["resolve"], "missing argument: POSITION"),
        (["solve"], 'COMMAND: "solve" is not one of'),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys: Capture, arguments: list[str], message: str) -> None:
    save("bad.json", [*MOVES[:2], "interrogate 4"])
    assert main(arguments) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.startswith(f"detective-game: {message}")


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("command", [[], ["resolve"], ["replay"]], ids=str)
def test_help(capsys: Capture, monkeypatch: pytest.MonkeyPatch, language: str, command: list[str]) -> None:
    monkeypatch.setenv("LANGUAGE", language)
    assert main([*command, "--help"]) == 0
    assert capsys.readouterr().out.startswith(i18n.t("cli.heading.usage") + " ".join(["detective-game", *command]))


def test_version(capsys: Capture) -> None:
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"detective-game {__version__}\n"


def test_no_arguments_open_the_window(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setitem(sys.modules, "game.launch", SimpleNamespace(run_window=lambda: 7))
    assert main([]) == 7


def test_a_windowed_build_has_no_streams(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    runs = [["resolve", POSITION], ["resolve", "-"], ["--help"], ["resolve", "x"]]
    assert [main(arguments) for arguments in runs] == [1, 2, 1, 2]


def test_odds(capsys: Capture) -> None:
    vector = vectors("odds")[1]
    Path("case.json").write_text(json.dumps(vector["record"]))
    assert main(["odds", "case.json", "--seat", vector["seat"], "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == vector["expected"]
    assert main(["odds", "case.json", "--seat", vector["seat"]]) == 0
    assert "  1   66.4%  card A" in capsys.readouterr().out


def test_odds_need_a_case_under_way(capsys: Capture) -> None:
    assert main(["odds", save("dealt.json", MOVES[:1]), "--seat", "red"]) == 2
    assert capsys.readouterr().err == "detective-game: dealt.json: no case is under way, so there are no odds\n"


def test_replay_and_hint_use_the_names_as_text_that_is_safe_to_print(capsys: Capture) -> None:
    seating = {"names": ["민수 👨‍🎨", "x", "{0}\x1b[2J\n\u202eCy"], "bots": [None, "master", None], "watched": "bad"}
    Path("a.json").write_text(json.dumps({"format": 1, "starter": "red", "moves": MOVES, **seating}))
    assert main(["replay", "a.json"]) == main(["hint", "a.json", "--bot", "random"]) == 0
    lines = capsys.readouterr().out.splitlines()
    blue = "{0}\\x1b[2J Cy"
    assert lines[0] == f"Scores: 민수 👨‍🎨 0, {i18n.t('bots.name.master')} 0, {blue} 0."
    assert lines[1].startswith(f"{blue} is to move") and lines[-1].startswith(f"{blue} is to move")


@pytest.mark.parametrize("names", [7, ["Ada"], [1, 2, 3], ["x" * 201, "", ""], None])
def test_a_record_with_other_things_under_names_is_replayed_in_colours(capsys: Capture, names: object) -> None:
    Path("a.json").write_text(json.dumps({"format": 1, "starter": "red", "moves": [], "names": names}))
    assert main(["replay", "a.json"]) == 0
    assert "Scores: Red 0, Yellow 0, Blue 0." in capsys.readouterr().out


def test_the_points_of_the_cases_add_up_to_the_scores(capsys: Capture) -> None:
    with_salaryman = 0
    for vector in vectors("matches"):
        if vector["expected"]["winner"]:
            Path("a.json").write_text(json.dumps(vector["record"]))
            main(["replay", "a.json"])
            out = capsys.readouterr().out
            cases = re.findall(r"Points: Red (\d+), Yellow (\d+), Blue (\d+)", out)
            totals = [sum(map(int, column)) for column in zip(*cases, strict=True)]
            assert totals == list(vector["expected"]["scores"].values())
            with_salaryman += "from the Salaryman's aid" in out
    assert with_salaryman


def test_the_salaryman_of_a_case_under_way_is_told(capsys: Capture) -> None:
    main(["replay", save("a.json", ["deal 3 2 9 1 5 6 4 7 8", "roll 4", "aid", "roll 6"])])
    assert capsys.readouterr().out.splitlines()[:2] == [
        "Case 1: Under way. Red has gained 2 from the Salaryman's aid.",
        "Scores: Red 2, Yellow 0, Blue 0.",
    ]
