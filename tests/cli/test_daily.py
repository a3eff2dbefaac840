import json
import os
import subprocess
import sys
from datetime import date

import pytest

from game.cli import main
from game.words import i18n
from tests.support.one_look import check

LINE = '{"date": "2027-01-05", "position": "(9) (3) [7] (2) (6) 8", "known": [1, 3, 4, 5], "look": 1}\n'


@pytest.fixture
def daily(capsys, monkeypatch):
    def run(*arguments, language="en"):
        monkeypatch.setenv("LANGUAGE", language)
        return main(["daily", *arguments]), *capsys.readouterr()

    yield run
    i18n.set_language("en")


@pytest.mark.parametrize("text", ["2027-01-05", "2027-1-5", " ２０２７－０１－０５ "])
def test_a_date_gives_its_puzzle(daily, text):
    assert daily("--date", text, "--json") == (0, LINE, "")


def test_without_a_date_it_is_today_and_a_true_puzzle(daily):
    before = date.today()
    facts = json.loads(daily("--json")[1])
    assert facts["date"] in (before.isoformat(), date.today().isoformat())
    check(facts["position"], facts["known"], facts["look"])


@pytest.mark.parametrize(("language", "look"), [("en", "Inspect position 1."), ("zh", "应该暗访第 1 张")])
def test_the_text_keeps_the_answer_until_it_is_asked_for(daily, language, look):
    question = daily("--date", "2027-01-05", language=language)[1]
    row = question.splitlines()[1:7]
    assert [any(map(str.isdigit, line[5:])) for line in row] == [False, True, True, False, False, True]
    assert look not in question and "[7]" not in question
    answer = daily("--date", "2027-01-05", "--answer", language=language)[1]
    assert look in answer and "(9) (3) [7] (2) (6) 8" in answer


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("text", ["", "tomorrow", "05-01-2027", "20270105", "2027-02-29", "2027-13-01", "0000-01-01"])
def test_a_bad_date_is_named_in_one_line(daily, text, language):
    status, out, error = daily("--date", text, language=language)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert "--date" in error and text in error
    assert ("有效日期" if language == "zh" else "calendar") in error


def test_another_process_gets_the_same_without_pygame():
    script = "import sys; from game.cli import main; main(sys.argv[1:]); assert 'pygame' not in sys.modules"
    command = [sys.executable, "-c", script, "daily", "--date", "2027-01-05"]
    for flags in (["--answer"], ["--json"]):
        done = subprocess.run(
            command + flags, env=os.environ | {"PYTHONHASHSEED": "7"}, capture_output=True, check=True
        )
    assert done.stdout.decode().splitlines() == LINE.splitlines()
