"""The free sandbox: arrange any position and resolve it, as a referee for a game with real cards too."""

from collections.abc import Mapping
from functools import partial

import pygame

from engine.analysis.resolution_steps import opening_step, resolution_steps
from engine.errors import PositionError
from engine.formats.notation import Lie, WrittenPosition
from engine.formats.options import options_of
from engine.model.cards import DICE_PER_SEAT, FACES, LEFT, RIGHT, ROW_TOKENS, SEATS, Card, Seat, Token
from engine.model.state import Die
from game.app.exporting import export_picture
from game.app.kept_work import KeptWork
from game.app.scene import Host, Scene
from game.board.case_picture import PicturedCase, picture_of
from game.board.header import Tool
from game.board.pieces import draw_die
from game.match import session
from game.match.foresight import Foresight
from game.match.named_rules import name_of
from game.match.worker import Worker
from game.screens.trials import editing
from game.screens.trials.arrangement import EXAMPLE, Arrangement
from game.screens.trials.card_picker import draw_picker
from game.screens.trials.position_editor import PositionEditor, selectable
from game.screens.trials.rules_dialog import RulesDialog
from game.screens.trials.run import TrialRun, back_to_the_editor
from game.screens.trials.trial import Trial
from game.ui import clipboard, theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, columns, inset, rows, split_left, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words.errors import explain
from game.words.i18n import t
from game.words.names import seat_name, shown_names

LIES: tuple[Lie, ...] = ("down", "up", "victim")


class SandboxScene(Scene):
    """A card's token is its index in the position."""

    def __init__(self, host: Host, kept: KeptWork, worker: Worker) -> None:
        super().__init__(host)
        self.arrangement = kept.of(Arrangement, lambda: Arrangement(host.feedback))
        self.selected = ROW_TOKENS[0]
        self._rng = session.new_rng()
        picture = Tool("picture", "picture", self._save_picture)
        self._trial = Trial("sandbox.free.title", tools=[picture], shortcuts={pygame.K_c: self._copy})
        self.editor = PositionEditor(
            host, self.controls, self._trial, opening_step(self.arrangement.state()), Foresight(worker)
        )
        self.field = self.arrangement.field
        self.error: PositionError | None = None
        self._typed = self.field.value

    @property
    def position(self) -> WrittenPosition:
        return self.arrangement.position

    # Changing the position

    def _refresh(self) -> None:
        self.editor.show(opening_step(self.arrangement.state()))

    def _set(self, position: WrittenPosition) -> None:
        self.arrangement.set(position)
        self._typed, self.error = self.field.value, None
        self._refresh()

    def _set_lie(self, lie: Lie) -> None:
        before = [card.number for card in self.position.cards]
        self._set(editing.with_lie(self.position, self.selected, lie))
        after = [card.number for card in self.position.cards]
        self.selected = ROW_TOKENS[after.index(before[self.selected])]
        if after != before:
            self.feedback.notify(t("sandbox.free.shifted"))

    def _move(self, side: int) -> None:
        self._set(editing.moved(self.position, self.selected, side))
        self.selected = Token(self.selected + side)

    def _why_not_move(self, side: int) -> str:
        if self.selected + side not in ROW_TOKENS:
            return t("sandbox.free.at_end")
        try:
            editing.moved(self.position, self.selected, side)
        except PositionError:
            return t("sandbox.free.order")
        return ""

    def _set_number(self, number: Card) -> None:
        self._set(editing.with_number(self.position, self.selected, number))

    def _set_die(self, die: Die) -> None:
        self._set(editing.with_die(self.position, self.selected, die))

    def _set_first(self, seat: Seat) -> None:
        self._set(editing.with_first(self.position, self.selected, seat))

    # The notation

    @property
    def _typing(self) -> bool:
        return bool(self.controls.focused and self.controls.focused.editor)

    def update(self, seconds: float) -> bool:
        """The row follows the typing, and half-typed text is no error yet."""
        typed = self.field.value != self._typed
        if typed:
            self._typed, self.error = self.field.value, None
            self._refresh()
        if not self._typing:
            self.arrangement.commit()
        return self.editor.board.update(seconds) or typed

    def _read(self, text: str) -> bool:
        try:
            self._set(WrittenPosition.parse(text))
        except PositionError as error:
            self._typed, self.error = self.field.value, error
            self._refresh()
            self.feedback.play("deny")
            return False
        self.controls.focus(None)
        return True

    def _paste(self) -> None:
        try:
            text = clipboard.paste()
        except clipboard.ClipboardError as error:
            self.feedback.refuse(str(error))
            return
        professor = self.arrangement.professor
        # The notice that the Professor's aid was dropped matters more, and must not be replaced.
        if self._read(text) and self.arrangement.professor == professor:
            self.feedback.notify(t("sandbox.free.pasted"))

    def _copy(self) -> None:
        self.feedback.copy(str(self.position), t("sandbox.free.copied"))

    def _save_picture(self) -> None:
        if self._read(self.field.value):
            steps = resolution_steps(self.arrangement.state())
            case = PicturedCase(t("share.picture.position"), steps, shown_names(), notation=str(self.position))
            export_picture(self.host, "position", partial(picture_of, case))

    def _resolve(self) -> None:
        if self._read(self.field.value):
            steps = resolution_steps(self.arrangement.state())
            self.nav.push(TrialRun(self.host, self._trial, steps, back_to_the_editor("sandbox.free.edit")))

    def shortcuts(self) -> Mapping[int, Action]:
        return {pygame.K_c: self._copy, pygame.K_v: self._paste}

    def back(self) -> None:
        if self._typing:
            self.controls.focus(None)
        else:
            super().back()

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        card = partial(selectable, select=partial(setattr, self, "selected"))
        self.editor.draw(canvas, self.selected, card, self._draw_editor, self._draw_footer)

    def _draw_editor(self, canvas: Canvas, box: Box) -> None:
        dice, card = split_right(box, 380, Gap.NORMAL)
        canvas.plate(card)
        portraits, row = split_top(inset(card, Gap.ROOMY, Gap.CLOSE), 82, Gap.CLOSE)
        placed = self.position.cards[self.selected]
        draw_picker(canvas, portraits, placed.number, self._set_number, {})
        left, row = split_left(row, Button.TALL, Gap.SNUG)
        right, row = split_right(row, Button.TALL, Gap.SNUG)
        for side, name, cell in ((LEFT, "left", left), (RIGHT, "right", right)):
            move, tip, why_not = partial(self._move, side), t(f"sandbox.free.move.{name}"), self._why_not_move(side)
            button(canvas, f"move.{name}", cell, "", move, icon=f"arrow-{name}", tip=tip, why_not=why_not, repeats=True)
        for lie, cell in zip(LIES, columns(row, len(LIES), Gap.SNUG), strict=True):
            chosen, label, action = lie == placed.lie, t(f"sandbox.free.lie.{lie}"), partial(self._set_lie, lie)
            why_not = t("sandbox.free.needs_victim") if placed.lie == "victim" and not chosen else ""
            icon = "check" if chosen else ""
            button(canvas, f"lie.{lie}", cell, label, action, chosen=chosen, icon=icon, look="quiet", why_not=why_not)
        canvas.plate(dice)
        for seat, row in zip(SEATS, rows(inset(dice, Gap.ROOMY, Gap.CLOSE), len(SEATS), 3), strict=True):
            self._draw_dice(canvas, row, seat)

    def _draw_dice(self, canvas: Canvas, box: Box, seat: Seat) -> None:
        dice, name = self.position.cards[self.selected].dice, seat_name(seat)
        bet = next((die.bet for die in dice if die.seat == seat), 0)
        spent = sum(die.seat == seat for card in self.position.cards for die in card.dice) == DICE_PER_SEAT
        why_not = t("sandbox.free.no_dice", name=name) if spent and not bet else ""
        first, box = split_right(box, 92, Gap.CLOSE)
        for face, cell in zip(FACES, columns(box, len(FACES), 3), strict=True):
            chosen, action = face == bet, partial(self._set_die, Die(seat, face))
            tip = t("sandbox.free.take_die" if chosen else "sandbox.free.put_die", name=name, bet=face)
            button(
                canvas, f"die.{seat}.{face}", cell, "", action, chosen=chosen, look="quiet", tip=tip, why_not=why_not
            )
            draw_die(canvas, seat, face, cell.center, 32 if chosen else 26, opacity=1 if chosen else 0.45)
        button(
            canvas,
            f"first.{seat}",
            first,
            t("sandbox.free.first"),
            partial(self._set_first, seat),
            chosen=bool(bet) and dice[0].seat == seat,
            look="quiet",
            tip=t("sandbox.free.first_tip", name=name),
            why_not="" if bet else t("sandbox.free.no_die_here", name=name),
            style=theme.SMALL,
        )

    def _draw_footer(self, canvas: Canvas, box: Box) -> None:
        note, box = split_top(box, 42, Gap.TIGHT)
        text, row = split_top(box, 46, Gap.CLOSE)
        if self.error:
            canvas.text(explain(self.error), note, theme.SMALL, theme.WARNING)
        else:
            hint, key = rows(note, 2)
            canvas.text(
                t("sandbox.free.notation" if self._typing else "sandbox.free.hint"), hint, theme.SMALL, theme.MUTED
            )
            canvas.text(t("sandbox.free.key"), key, theme.SMALL)
        buttons, text = split_right(text, 230, Gap.NORMAL)
        copy, paste = columns(buttons, 2, Gap.SNUG)
        self.field.draw(canvas, "notation", text, EXAMPLE, lambda: self._read(self.field.value))
        button(canvas, "copy", copy, t("sandbox.free.copy"), self._copy, icon="copy", look="quiet")
        button(canvas, "paste", paste, t("sandbox.free.paste"), self._paste, icon="paste", look="quiet")

        rules, deal, clear = columns(
            self.editor.draw_back_and_go(canvas, row, t("sandbox.free.go"), self._resolve), 3, Gap.CLOSE
        )
        count = len(options_of(self.arrangement.rules)) + (self.arrangement.professor is not None)
        label = t("sandbox.free.rules_count", count=count) if count else t("sandbox.free.rules")
        choice = self.arrangement.choice
        label = name_of(choice.rules, (choice.picked, *self.prefs.settings.rule_sets)) or label
        button(canvas, "rules", rules, label, self._open_rules, icon="gear", chosen=bool(count))
        button(canvas, "deal", deal, t("sandbox.free.deal"), self._deal, icon="shuffle")
        button(canvas, "clear", clear, t("sandbox.free.clear"), self._clear_dice, icon="trash")

    def _open_rules(self) -> None:
        self.nav.push(RulesDialog(self.host, self.arrangement, self._refresh))

    def _deal(self) -> None:
        self._set(editing.dealt(self._rng))

    def _clear_dice(self) -> None:
        self._set(editing.without_dice(self.position))
