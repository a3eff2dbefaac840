"""The whole table is shown something on the real board: the lesson, the entrances, or a tip."""

import pygame

from engine.model.cards import SALARYMAN, STUDENT
from engine.model.events import Dealt
from engine.model.rule_set import Rules
from game.app.scene import Host, Scene
from game.board.board import Board
from game.board.card_images import ASPECT, CardLook, draw_card, draw_face, face
from game.board.header import Header, language_tool
from game.board.layout import BAND_HEIGHT, Regions
from game.board.marks import Marks
from game.board.note import draw_note
from game.board.parts import Band, Cards
from game.board.playback import Playback
from game.match.session import Session
from game.progress.lessons import Beat
from game.progress.teacher import Teaching
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.geometry import Box, centred_box, columns, inset, split_left, split_right, split_top
from game.ui.theme import Button, Gap
from game.ui.widgets import button
from game.words import card_text
from game.words.i18n import sentences, t

NOTE_HEIGHT = 92
WIDEST_NOTE = 940
LOOK_SECONDS = 1.2  # at the row, before it moves
AGAIN_SECONDS = 2.5  # before an entrance is acted again


class TeachingScene(Scene):
    def __init__(self, host: Host, session: Session, teaching: Teaching, backdrop: str, shown: Action) -> None:
        """`shown` is called when it has been watched or skipped, but not if the window is closed on it."""
        super().__init__(host)
        self.teaching, self._session, self._backdrop, self._shown = teaching, session, backdrop, shown
        playback = Playback(teaching.beats[0].steps)
        self.board = Board(host, self.controls, playback, lambda: session.names, lambda: session.portraits)
        self._go_to(0)

    @property
    def beat(self) -> Beat:
        return self.teaching.beats[self.at]

    @property
    def _is_last(self) -> bool:
        return self.at == len(self.teaching.beats) - 1

    def _go_to(self, at: int) -> None:
        self.at, self._age, self._rested = at, 0.0, 0.0
        self.board.playback = Playback(self.beat.steps, self.beat.start)
        if isinstance(self.board.playback.step.event, Dealt):
            self.board.playback.replay_step()
            self._age = LOOK_SECONDS

    def _next(self) -> None:
        if self._is_last:
            self.back()
        else:
            self._go_to(self.at + 1)

    def back(self) -> None:
        self._shown()
        self.nav.pop()

    def rules_in_force(self) -> Rules:
        return self._session.steps(None)[-1].view.rules

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._age < LOOK_SECONDS:
            return False
        changed, playback = self.board.update(seconds), self.board.playback
        self._rested += seconds * playback.finished
        if self.beat.card and len(playback.steps) > 1 and self._rested > AGAIN_SECONDS:
            self._go_to(self.at)
            return True
        return changed

    def _words(self) -> str:
        return t(f"teaching.{self.beat.key}", **self._session.rules.numbers)

    def draw(self, canvas: Canvas) -> None:
        beat, victim = self.beat, self.board.playback.view.victim
        glows = {victim: theme.POINTER} if beat.shows == "victim" and victim is not None else {}
        self.board.draw(
            canvas,
            header=Header(t(f"teaching.title.{self.teaching.title}"), [language_tool(self.host)]),
            seats=self._draw_cast if beat.card else None,
            cards=Cards(marks=Marks(glows, landings=False)),
            band=Band(track=beat.shows == "track", place=_under_the_note),
            footer=self._draw_footer,
            backdrop=self._backdrop,
        )

    def _draw_footer(self, canvas: Canvas, regions: Regions) -> None:
        note = _note(regions)
        if self.beat.card:
            self._draw_entrance(canvas, note.union(_under_the_note(regions)))
        else:
            draw_note(canvas, note, self._words())
        if self.beat.shows == "hand":
            canvas.halo(regions.hand, theme.POINTER, 16)
            draw_card(canvas, CardLook(), regions.hand)
        self._draw_buttons(canvas, Box(note.x, regions.lower.bottom - Button.TALL, note.w, Button.TALL))

    def _draw_entrance(self, canvas: Canvas, box: Box) -> None:
        number, rules = self.beat.card, self.board.playback.view.rules
        assert number
        picture, words = split_left(inset(box, 0, Gap.NORMAL), (box.h - 2 * Gap.NORMAL) * ASPECT, Gap.MARGIN)
        draw_card(canvas, face(number, rules), picture)
        quote, note = split_top(words, words.h - NOTE_HEIGHT - Gap.GUTTER, Gap.TIGHT)
        canvas.text(t("voices.quoted", line=self._words()), quote, theme.QUOTE)
        effect = card_text.effects(number, rules)[0]
        afresh = t("teaching.effect.new_victim") if effect.kind == "hidden" and number in (STUDENT, SALARYMAN) else ""
        draw_note(canvas, note, sentences(t(f"teaching.effect.{effect.kind}", effect=effect.full), afresh))

    def _draw_cast(self, canvas: Canvas, regions: Regions) -> None:
        for beat, box in zip(self.teaching.beats, regions.seats, strict=False):
            assert beat.card
            now = beat is self.beat
            canvas.plate(box, theme.PANEL._replace(edge=theme.BRASS if now else theme.GROOVE))
            picture, name = split_left(inset(box, Gap.SNUG), box.h - 2 * Gap.SNUG, Gap.NORMAL)
            draw_face(canvas, beat.card, picture, 1 if now else 0.5)
            canvas.text(card_text.numbered(beat.card), name, theme.PROMPT, theme.BRASS if now else theme.MUTED)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        onward, box = split_right(box, Button.MAIN_WIDTH, Gap.NORMAL)
        label = "next" if not self._is_last else "got_it" if self.teaching.title == "tip" else "deal"
        label = t(f"teaching.go.{label}")
        button(canvas, "next", onward, label, self._next, look="primary", icon="arrow-right", style=theme.LEAD)
        if self.teaching.title == "tip":
            return
        skip, box = split_left(box, Button.BACK_WIDTH, Gap.NORMAL)
        button(canvas, "skip", skip, t("teaching.go.skip"), self.back, icon="skip", look="quiet", key=pygame.K_s)
        if self.at:
            earlier, back = split_left(box, Button.BACK_WIDTH)[0], lambda: self._go_to(self.at - 1)
            button(
                canvas,
                "earlier",
                earlier,
                t("teaching.go.earlier"),
                back,
                icon="step-back",
                look="quiet",
                key=pygame.K_z,
            )
        count = len(self.teaching.beats)
        for index, dot in enumerate(columns(centred_box(box.center, 18 * count, 18), count)):
            canvas.disc(dot.center, 5, theme.BRASS if index <= self.at else theme.GROOVE)


def _note(regions: Regions) -> Box:
    """Clear of the hand, and of the pile of removed cards."""
    left = regions.pile.right + Gap.NORMAL
    width = min(WIDEST_NOTE, regions.lower.right - left)
    return Box(max(left, regions.lower.centerx - width / 2), regions.lower.top + Gap.TIGHT, width, NOTE_HEIGHT)


def _under_the_note(regions: Regions) -> Box:
    note = _note(regions)
    return Box(note.x, note.bottom + Gap.CLOSE, note.w, BAND_HEIGHT - Gap.CLOSE)
