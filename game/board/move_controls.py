"""The pieces with which a move is made: the hand card, the six faces of a die, a card's actions, and one button."""

from dataclasses import replace
from functools import partial

import pygame

from engine.model.cards import FACES, Token
from engine.model.moves import DONE, Verb
from engine.model.state import Die
from engine.view import View
from game.board.card_images import CardLook, draw_card, face
from game.board.layout import Regions
from game.board.marks import Marks
from game.board.move_input import CANCEL, CARD_ACTIONS, CONFIRM, MoveInput
from game.board.parts import Cards
from game.board.pieces import draw_die
from game.board.stage import die_centre, die_size
from game.board.targets import ActionButton, BetFace, DraftDie, HandCard, RowCard
from game.match.draft import Draft
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.geometry import Box, centred_box, columns, split_left
from game.ui.theme import Button, Gap
from game.ui.widgets import button, tag
from game.words.i18n import t

ACTION_KEYS: dict[Verb, int] = {"interrogate": pygame.K_q, "inspect": pygame.K_w, "bet": pygame.K_e, "aid": pygame.K_r}
DIE_SIZE = 52
ACTION_WIDTH = 150


def cards_of(move_input: MoveInput) -> Cards:
    shown = move_input.shown
    lit = replace(shown, token=None).targets if move_input.draft.token is None else []
    glows = dict.fromkeys(lit, theme.AID) | ({} if shown.token is None else {shown.token: theme.BRASS})
    marks = Marks(glows, shown.token, heading=shown.heading, landings=shown.verb != "flip")
    if shown.verb == "bet" and shown.token is not None:
        marks.ghost = (shown.token, Die(shown.view.seat, shown.bet or 0))
    return Cards(partial(_card_control, move_input), marks, partial(_draw_carried, move_input))


def draw_move_input(canvas: Canvas, regions: Regions, move_input: MoveInput) -> None:
    draft = move_input.draft
    if draft.begun:
        canvas.controls.on_back = move_input.cancel
    if draft.verb == "bet" or move_input.carried_face:
        canvas.controls.on_wheel = move_input.turn_die
    if draft.token is not None and draft.offers_actions:
        _draw_actions(canvas, regions, move_input, draft.token)
    elif draft.token is not None and draft.verb == "bet":
        _add_draft_die(canvas, regions, move_input, draft.token)
    if not draft.in_aid or draft.view.phase == "student":
        _draw_dice(canvas, split_left(regions.move_input, len(FACES) * (DIE_SIZE + Gap.TIGHT))[0], move_input)
    _draw_buttons(canvas, regions, move_input)
    _draw_own_hand(canvas, regions.hand, move_input)
    for verb in () if draft.in_aid else _verbs(draft.view):
        why_not = draft.why_not_verb(verb)
        action, spot = partial(move_input.choose_verb, verb), centred_box(regions.prompt.center, 0)
        canvas.controls.add(Control(f"key.{verb}", spot, action, why_not, keys=(ACTION_KEYS[verb],), focusable=False))


def draw_hand(canvas: Canvas, box: Box, view: View) -> None:
    """The viewer's, while they have no move to make."""
    if view.viewer is not None and (hand := view.seats[view.viewer].hand):
        canvas.controls.add(Control(HandCard(), box))
        draw_card(canvas, face(hand, view.rules), box)


def draw_prompt(canvas: Canvas, box: Box, words: str, colour: theme.Colour = theme.IVORY) -> Box:
    return canvas.text(words, box, theme.HEADING, colour)


def draw_main_button(canvas: Canvas, box: Box, id: str, label: str, action: Action, icon: str = "arrow-right") -> None:
    button(canvas, id, box, label, action, look="primary", icon=icon, style=theme.LEAD)


def prompt_for(draft: Draft, name: str) -> str:
    view = draft.view
    if draft.in_aid and draft.move and draft.verb in ("bet", "flip"):
        return t(f"table.prompt.confirm_{draft.verb}", name=name)
    if draft.in_aid:
        return t(f"table.prompt.{view.phase}", name=name, count=view.steps_left)
    if draft.move:
        key = "confirm"
    elif draft.verb == "bet" and draft.token is not None:
        key = "amount"
    elif draft.verb:
        key = draft.verb
    else:
        key = "extra" if view.extra_actions else "again" if view.round > 1 and view.seat == view.starter else "act"
    return t(f"table.prompt.{key}", name=name, count=view.extra_actions)


def _verbs(view: View) -> list[Verb]:
    return [verb for verb in ACTION_KEYS if verb != "aid" or view.rules.aids]


def _digits_set_the_bet(move_input: MoveInput) -> bool:
    return bool(move_input.carried_face) or (move_input.draft.verb == "bet" and move_input.draft.token is not None)


def _card_control(move_input: MoveInput, token: Token, box: Box) -> Control:
    draft = move_input.draft
    keys = () if _digits_set_the_bet(move_input) else (pygame.K_0 + draft.view.position(token),)
    why_not = draft.why_not_card(token)
    return Control(RowCard(token), box, partial(move_input.choose_card, token), why_not, keys=keys)


def _draw_actions(canvas: Canvas, regions: Regions, move_input: MoveInput, token: Token) -> None:
    draft = move_input.draft
    verbs = CARD_ACTIONS if not draft.view.cards[token].face_up else CARD_ACTIONS[-1:]
    under = (regions.stage.poses(draft.view)[token].x, regions.line.centery)
    menu = centred_box(under, len(verbs) * (ACTION_WIDTH + Gap.SNUG), regions.line.h).clamp(regions.line)
    for verb, cell in zip(verbs, columns(menu, len(verbs), Gap.SNUG), strict=True):
        why_not = draft.why_not_card(token, verb)
        button(
            canvas,
            ActionButton(verb),
            cell,
            t(f"table.action.{verb}"),
            partial(move_input.choose_verb, verb),
            icon=verb,
            chosen=verb == draft.verb,
            why_not=why_not,
        )


def _add_draft_die(canvas: Canvas, regions: Regions, move_input: MoveInput, token: Token) -> None:
    """The stage draws it. It can be dragged to another card, or off the row."""
    draft, stage = move_input.draft, regions.stage
    pose, index = stage.poses(draft.view)[token], len(draft.view.cards[token].dice)
    box = centred_box(die_centre(stage, pose, index, index + 1), die_size(stage, pose))
    drop = partial(move_input.drop_die, draft.bet or min(FACES))
    canvas.controls.add(Control(DraftDie(), box, tip=t("table.hint.turn_die"), focusable=False, drop=drop))


def _draw_dice(canvas: Canvas, box: Box, move_input: MoveInput) -> None:
    draft = move_input.draft
    for bet, cell in zip(FACES, columns(centred_box(box.center, box.w, DIE_SIZE + Gap.CLOSE), len(FACES)), strict=True):
        id, why_not = BetFace(bet), draft.why_not_bet(bet)
        control = Control(id, cell, partial(move_input.choose_bet, bet), why_not, repeats=True)
        control.keys = (pygame.K_0 + bet,) if _digits_set_the_bet(move_input) else ()
        control.drop = None if why_not else partial(move_input.drop_die, bet)
        canvas.controls.add(control)
        if bet == draft.bet:
            canvas.halo(centred_box(cell.center, DIE_SIZE - Gap.TIGHT), theme.IVORY, 9)
        spot = (cell.centerx, cell.centery - (0 if why_not else 5 * canvas.controls.hover_amount(id)))
        draw_die(canvas, draft.view.seat, bet, spot, DIE_SIZE, opacity=0.2 if why_not else 1)


def _draw_buttons(canvas: Canvas, regions: Regions, move_input: MoveInput) -> None:
    """The one button that makes a move has its place to itself."""
    draft, box = move_input.draft, regions.main_button
    if draft.move and draft.verb == "aid" and draft.idle_aid:
        button(canvas, CONFIRM, box, t("table.make.wasted_aid"), move_input.confirm, look="quiet", default=True)
    elif draft.move:
        draw_main_button(canvas, box, CONFIRM, t(f"table.make.{draft.verb}"), move_input.confirm, "check")
    if DONE in draft.view.open_moves:
        stop, label, chosen = partial(move_input.choose_verb, "done"), t("table.action.done"), draft.verb == "done"
        place = centred_box(regions.line.center, ACTION_WIDTH, regions.line.h)
        button(canvas, ActionButton("done"), place, label, stop, chosen=chosen, key=pygame.K_x)
    if draft.begun:
        cell = centred_box((box.x - Button.NORMAL / 2 - Gap.CLOSE, box.centery), Button.NORMAL)
        button(canvas, CANCEL, cell, "", move_input.cancel, icon="cross", look="quiet", tip=t("common.cancel"))


def _draw_own_hand(canvas: Canvas, box: Box, move_input: MoveInput) -> None:
    draft, view = move_input.draft, move_input.draft.view
    control = Control(HandCard(), box)
    if not draft.in_aid and "aid" in _verbs(view):
        control.action = partial(move_input.choose_verb, "aid")
        control.why_not = draft.why_not_verb("aid")
        control.drop = None if control.why_not else move_input.drop_hand
    peek = None if view.seats[view.seat].hand else move_input.peek
    if peek:  # only a drag or its key uses a card that is face down
        control.action, control.why_not = peek, ""
    canvas.controls.add(control)
    if draft.verb == "aid" or (control.drop and canvas.controls.pointed == HandCard()):
        canvas.halo(box, theme.AID, 14)
    if canvas.controls.dragged != HandCard():
        box = box.move(0, -12 if draft.verb == "aid" else 0)
        draw_card(canvas, _hand_look(view), box)
        if control.drop and not peek and draft.verb != "aid" and not draft.idle_aid:
            tag(canvas, box.midtop, t("table.action.aid"), theme.AID)
        elif view.seats[view.seat].aid_uses and not draft.in_aid:
            tag(canvas, box.midtop, t("table.aid_used"), theme.MUTED)


def _hand_look(view: View) -> CardLook:
    hand = view.seats[view.seat].hand
    return face(hand, view.rules) if hand else CardLook()


def _draw_carried(move_input: MoveInput, canvas: Canvas, regions: Regions) -> None:
    controls, view = move_input.controls, move_input.draft.view
    if bet := move_input.carried_face:
        canvas.halo(centred_box((controls.mouse[0], controls.mouse[1] + 10), DIE_SIZE), (0, 0, 0), 14, 0.7)
        draw_die(canvas, view.seat, bet, controls.mouse, DIE_SIZE + Gap.NORMAL)
    elif controls.dragged == HandCard():
        draw_card(canvas, _hand_look(view), centred_box(controls.mouse, *regions.hand.size))
