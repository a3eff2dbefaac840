"""Reading, writing and replaying records."""

import json
import pickle
from pathlib import Path

import pytest

from engine import GameError, IllegalMoveError, NewerFormatError, Record, RecordError
from tests.support.engine import BLUE, scripted

MOVES = ["deal 3 4 9 1 5 6 2 7 8", "roll 4", "inspect 2"]
CLEAN = {"format": 1, "starter": "red", "options": ["no-aids"], "moves": MOVES}


class Save(Record):
    names: tuple[str, str, str] = ("", "", "")


def test_seats_options_and_moves_may_be_in_any_case_or_width() -> None:
    typed = {
        "starter": "Ｒｅｄ",
        "options": ["No-Aids"],
        "moves": ["DEAL ３ 4 9 1 5 6 2 7 8", "roll  4", " Inspect　２"],
    }
    assert Record.from_data(CLEAN | typed) == Record.from_data(CLEAN)


def test_options_may_be_left_out() -> None:
    assert Record.parse('{"format": 1, "starter": "red", "moves": []}').options == []


def test_further_keys_are_kept_exactly() -> None:
    extra = {"Names": [" Ｍei ", "{0}%s", "\ud800"], "日期": {"MOVES": None}}
    record = Record.parse(json.dumps(CLEAN | extra))
    assert json.loads(record.to_json().encode()) == CLEAN | extra


def test_a_subclass_is_written_and_read_with_its_own_fields(tmp_path: Path) -> None:
    save = Save.of(scripted(", ".join(MOVES), starter=BLUE), names=("梅", "Ｂo", ""))
    path = tmp_path / "save.json"
    path.write_text(save.to_json(), encoding="utf-8")
    assert Save.read(path) == save
    assert (save.starter, save.moves, save.names) == ("blue", MOVES, ("梅", "Ｂo", ""))
    with pytest.raises(RecordError, match=r'"names\.1" cannot be 2'):
        Save.from_data(CLEAN | {"names": ["a", 2, "c"]})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 0}, '"format" cannot be 0'),
        ({"format": True}, '"format" cannot be true'),
        ({"format": 1.5}, '"format" cannot be 1.5'),
        ({"format": "1"}, '"format" cannot be "1"'),
        ({"starter": 0}, '"starter" cannot be 0'),
        ({"starter": "green"}, '"green" is not a seat'),
        ({"options": ["fast"]}, '"fast" is not an option'),
        ({"options": "no-aids"}, '"options" must be a list'),
        ({"moves": None}, '"moves" must be a list'),
        ({"moves": [*MOVES, "bet 1"]}, 'move 4: "bet 1" must be written like "bet 1 6"'),
        ({"moves": [["aid"]]}, '"moves.0" cannot be [...]'),
        ({"moves": ["aid"] * (Record.MAX_MOVES + 1)}, "the record has more than 50000 moves"),
    ],
)
def test_a_fault_is_named(change: dict[str, object], message: str) -> None:
    with pytest.raises(GameError) as caught:
        Record.parse(json.dumps(CLEAN | change))
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize("key", ["format", "starter", "moves"])
def test_a_missing_key_is_named(key: str) -> None:
    with pytest.raises(RecordError, match=f'the key "{key}" is missing'):
        Record.from_data({name: value for name, value in CLEAN.items() if name != key})


@pytest.mark.parametrize("text", ["[]", "null", '"aid"'])
def test_other_json_is_not_a_record(text: str) -> None:
    with pytest.raises(RecordError, match="must be an object"):
        Record.parse(text)


def test_a_newer_format_is_named_whatever_else_it_changed() -> None:
    with pytest.raises(NewerFormatError):
        Save.parse('{"moves": {"new": "shape"}, "names": 3, "format": 2}')


def test_an_illegal_move_is_numbered_and_its_error_can_cross_processes() -> None:
    with pytest.raises(IllegalMoveError) as caught:
        Record.from_data(CLEAN | {"moves": [*MOVES, "aid"]}).replay()
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == 'move 4: "aid" is illegal: this game is played without aids'
    assert (error.move_number, error.reason) == (4, caught.value.reason)
