"""The example on the second page of rules: one whole case, from the deal to what decided it."""

from collections.abc import Sequence
from dataclasses import replace

from engine.model import events as e
from engine.model.cards import LEFT, RIGHT, SEATS, Seat
from engine.model.state import State
from engine.view import Step, index_of
from game.words import card_text
from game.words.i18n import listed, sentences, t
from game.words.in_force import under
from game.words.names import seat_name
from game.words.narration import side_name
from game.workshop.kit import diagrams, symbols
from game.workshop.kit.colours import BRONZE, INK, TEAL, tint
from game.workshop.kit.figure import Area, Figure, Paint, Style, beside, share, stack
from game.workshop.kit.storyboard import Panel, panels_of, told
from game.workshop.kit.typesetting import paragraph, pitch_of, width_of
from game.workshop.kit.worked_case import WorkedCase

_ACTIONS = e.Interrogated | e.Inspected | e.BetPlaced | e.AidUsed


def example(case: WorkedCase, width: float, size: float, small: float, columns: int) -> Figure:
    steps, body = case.steps, Style("sans", size)
    closed = index_of(steps, e.CaseClosed)
    third = share(width, 3, diagrams.GAP)
    deal = diagrams.framed(panels_of(steps[: index_of(steps, e.VictimFound) + 1]), third, small)
    turns = _turns(steps[:closed], width - third - diagrams.GAP, small, deal[0].height)
    lead = t("kit.example.decided"), Style("serif", size, TEAL)
    return stack(
        [
            paragraph(under(case.match.state.rules, "kit.example.body"), body, width),
            beside([*deal, turns], diagrams.GAP),
            paragraph(_closing(steps[: closed + 1]), body, width),
            diagrams.strip(resolution(case), width, small, columns),
            paragraph(what_decided(case), body, width, lead=lead),
        ],
        1.8,
    )


def resolution(case: WorkedCase) -> list[Panel]:
    steps = case.steps
    *turning, verdict = panels_of(steps[index_of(steps, e.CaseClosed) :])
    end = case.match.state
    first = seat_name(end.dice[end.murderer][0].seat)
    bonus = [t("kit.example.bonus", name=first, **end.rules.numbers)] * bool(end.rules.first_bonus)
    return [*turning, verdict._replace(caption=sentences(verdict.caption, *bonus))]


def what_decided(case: WorkedCase) -> str:
    end, otherwise = case.match.state, case.otherwise
    if case.effect is None or otherwise is None:
        return t("kit.example.left_the_row", cards=listed(card_text.mention(end.cards[each]) for each in end.removed))
    deciding = card_text.by_name(case.effect.number)
    without = t(f"kit.example.without.{case.effect.kind}", card=deciding)
    if otherwise.murderer == end.murderer:
        verdict = "same"
    else:
        verdict = "suicide" if otherwise.murderer == otherwise.victim else "murder"
    murderer = card_text.mention(otherwise.cards[otherwise.murderer])
    return sentences(
        t(f"kit.example.instead.{verdict}", without=without, card=murderer, points=_points(otherwise)),
        t("kit.example.outcome", points=_points(end)),
        "" if case.foreseen_by is None else t("kit.example.saw", name=seat_name(case.foreseen_by), card=deciding),
    )


def _points(end: State) -> str:
    gains = (t("kit.example.gain", name=seat_name(seat), count=end.scores[seat]) for seat in SEATS)
    return listed(gains)


def _closing(steps: Sequence[Step]) -> str:
    """An aid is too long for the table of turns, so it is told here."""
    aid = next((at for at, step in enumerate(steps) if isinstance(step.event, e.AidUsed)), len(steps) - 1)
    view = steps[-1].view
    sex = next(card_text.sex(event.number) for event, _ in steps if isinstance(event, e.VictimFound))
    first = t("kit.example.first", sex=t(f"cards.{sex}"), side=side_name(LEFT if sex == "male" else RIGHT))
    # The log calls a face-down card by a letter, which the example has no use for.
    named = replace(view, cards=tuple(replace(card, face_up=True) for card in view.cards))
    events = (event for event, _ in steps[aid:] if not isinstance(event, e.Asked | e.Flipped))
    return sentences(*(told(Step(event, named)) for event in events), first)


def _turns(steps: Sequence[Step], width: float, size: float, least_height: float) -> Figure:
    """A line for each round, with its turns in the order of play."""
    rounds: list[dict[Seat, str]] = []
    for step in steps:
        if isinstance(step.event, e.RoundBegan):
            rounds.append({})
        elif isinstance(step.event, _ACTIONS):
            rounds[-1].setdefault(step.event.seat, _action(step.event, step))
    style, heading = Style("sans", size), Style("serif", size, TEAL)
    margin = width_of(t("kit.figure.round", round=len(rounds)), heading) + 3
    cell, table = (width - margin) / len(SEATS), Figure(width)
    for index, turns in enumerate(rounds, 1):
        texts = {seat: paragraph(words, style, cell - 5.5) for seat, words in turns.items()}
        line = Figure(width, max(least_height / len(rounds), *(text.height + 1 for text in texts.values())))
        if index % 2:
            line.box(Area(0, 0, width, line.height), Paint(tint(BRONZE, 0.08)))
        line.text(t("kit.figure.round", round=index), (1, line.height / 2), heading, "left")
        for place, (seat, text) in enumerate(texts.items()):
            x = margin + place * cell
            symbols.emblem(line, seat, (x + 2, line.height / 2), pitch_of(style) * 0.8)
            line.add(text, x + 4.7, (line.height - text.height) / 2)
        table.append(line)
    table.box(table.area, Paint(None, tint(INK, 0.2), 0.2))
    return table


def _action(event: e.Interrogated | e.Inspected | e.BetPlaced | e.AidUsed, step: Step) -> str:
    number = event.number if isinstance(event, e.AidUsed) else step.view.cards[event.token].number
    assert number
    verb = {e.Interrogated: "interrogate", e.Inspected: "inspect", e.BetPlaced: "bet", e.AidUsed: "aid"}[type(event)]
    bet = event.bet if isinstance(event, e.BetPlaced) else 0
    return t(f"kit.example.{verb}", name=seat_name(event.seat), card=card_text.mention(number), bet=bet)
