"""Agreement with a separate implementation of the rules."""

import json
from dataclasses import asdict

import pytest

import engine
from engine.formats.notation import WrittenPosition, parse_move, parse_seat
from engine.formats.options import rules_of
from engine.match import Match
from tests.support.engine import vectors, without_decisive


def test_decisive_effects() -> None:
    for line in vectors("decisive"):
        outcome = engine.resolve(line["position"], options=line["options"])
        assert {"fired": list(outcome.fired), "decisive": list(outcome.decisive)} == line["expected"], line


def test_resolutions() -> None:
    for line in vectors("resolutions"):
        outcome = engine.resolve(line["position"], options=line["options"], professor=line["professor"])
        assert without_decisive(json.loads(json.dumps(asdict(outcome)))) == line["expected"], line
        assert str(WrittenPosition.parse(line["position"])) == line["position"]


@pytest.mark.parametrize("name", ["matches", "house-rules", "growing", "starter-travels"])
def test_matches(name) -> None:
    for number, line in enumerate(vectors(name), 1):
        summary = json.loads(json.dumps(asdict(engine.replay(engine.Record.from_data(line["record"])))))
        assert without_decisive(summary) == line["expected"] | {"legal": sorted(line["expected"]["legal"])}, (
            f"line {number}"
        )


@pytest.mark.parametrize("name", ["matches", "house-rules", "growing", "starter-travels"])
def test_numbers_of_legal_moves(name) -> None:
    for number, line in enumerate(vectors(name), 1):
        record = line["record"]
        match = Match(parse_seat(record["starter"]), rules_of(record.get("options", ())))
        match.state.listener = None
        counts = []
        for text in record["moves"]:
            counts.append(len(match.legal_moves()))
            match.play(parse_move(text))
        assert counts == line["legal_counts"], f"line {number}"
