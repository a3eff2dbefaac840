"""Cards as pictures, composed from the art and the current language."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

import assets
from engine.model.cards import CARDS, Card, Token
from engine.model.rule_set import Rules
from engine.view import View
from game.ui import art, slow_art, theme
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.geometry import Box, centred_box
from game.ui.theme import Type
from game.words import card_text, i18n
from game.words.card_text import EffectKind

ART_WIDTH, ART_HEIGHT = 300, 420
ASPECT = ART_WIDTH / ART_HEIGHT
# The art is slow to rasterise, so each piece is drawn once at this height and scaled down for smaller uses.
MASTER_HEIGHT = 400
Crop = tuple[int, int, int, int]
FACE_CROP: Crop = (60, 66, 180, 180)
EFFECT_COLOURS: dict[EffectKind, theme.Colour] = {"hidden": theme.HIDDEN, "aid": theme.AID}


class CardLook(NamedTuple):
    """A face, a back, or a back with a reminder of what the viewer saw under it."""

    number: Card | None = None
    face_up: bool = False
    letter: str = ""
    effects: tuple[EffectKind, ...] = ()


def face(number: Card, rules: Rules) -> CardLook:
    return CardLook(number, True, "", card_text.kinds_in_play(number, rules))


def look_of(view: View, token: Token) -> CardLook:
    card = view.cards[token]
    if card.face_up and card.number:
        return face(card.number, view.rules)
    return CardLook(card.number, False, card_text.letter(token))


def card_image(canvas: Canvas, look: CardLook, height: float, *, sideways: bool = False) -> Surface:
    pixels = max(7, canvas.pixels(height))
    master = partial(_master, height=canvas.pixels(MASTER_HEIGHT))
    portrait = master(f"portraits/{look.number}") if look.number else None
    card = master("card-frame" if look.face_up and look.number else "card-back")
    return _card(look, pixels, card, portrait, sideways, i18n.language())


def draw_card(canvas: Canvas, look: CardLook, box: Box) -> None:
    """Upright, as tall as `box`, with a shadow."""
    canvas.halo(centred_box((box.centerx, box.centery + 4), box.h * ASPECT, box.h), (0, 0, 0), 12, 0.6)
    canvas.blit(card_image(canvas, look, box.h), box.center)


def draw_face(canvas: Canvas, number: Card, box: Box, opacity: float = 1) -> None:
    """A round portrait."""
    draw_medallion(canvas, f"portraits/{number}", box, opacity=opacity)


def draw_medallion(canvas: Canvas, name: str, box: Box, crop: Crop = FACE_CROP, opacity: float = 1) -> None:
    """A round cut from any art that is the shape of a card."""
    canvas.blit(_medallion(_master(name, canvas.pixels(MASTER_HEIGHT)), crop, canvas.rect(box).h), box.center, opacity)


def draw_art(canvas: Canvas, name: str, box: Box, opacity: float = 1) -> None:
    """The whole of it, without a frame. In a box that is wider than high, it lies like a victim."""
    image = _scaled(_master(name, canvas.pixels(MASTER_HEIGHT)), max(canvas.rect(box).size))
    canvas.blit(_lying(image) if box.w > box.h else image, box.center, opacity)


def prepare_art(canvas: Canvas) -> None:
    """Always all nine portraits, in order, so that what is cached tells nothing of the deal."""
    portraits = (f"portraits/{number}" for number in CARDS)
    for name in ("card-back", "card-frame", *portraits, *(f"faces/{face}" for face in assets.names("art/faces"))):
        _master(name, canvas.pixels(MASTER_HEIGHT))


def _master(name: str, height: int) -> Surface:
    return slow_art.get(name, _size(height))


def _size(height: int) -> tuple[int, int]:
    return round(height * ASPECT), height


@cached
def _card(
    look: CardLook, height: int, card: Surface, portrait: Surface | None, sideways: bool, language: str
) -> Surface:
    """`card` is the frame or the back. The art is part of the key, so a card is made anew when sharper art comes."""
    if look.face_up and look.number and portrait:
        surface = pygame.transform.smoothscale(portrait, _size(height))
        surface.blit(_scaled(card, height))
        _draw_name_and_effects(Canvas(surface, height / ART_HEIGHT), look.number, look.effects)
        if sideways:
            surface = _drained(pygame.transform.rotate(surface, 90))
        _draw_corners(Canvas(surface, height / ART_HEIGHT), look.number, sideways)
    else:
        surface = _scaled(card, height).copy()
        _draw_back(Canvas(surface, height / ART_HEIGHT), look, portrait)
    return surface


@cached
def _lying(image: Surface) -> Surface:
    return _drained(pygame.transform.rotate(image, 90))


def _drained(image: Surface) -> Surface:
    """The victim is drawn nearly grey."""
    grey = pygame.transform.grayscale(image)
    grey.fill((215, 235, 255, 175), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(grey)
    return image


def _draw_name_and_effects(card: Canvas, number: Card, effects: tuple[EffectKind, ...]) -> None:
    card.text(card_text.name(number), Box(28, 350, 244, 50), Type("serif", 35), theme.IVORY, "centre")
    for kind, x in zip(EFFECT_COLOURS, (42, 258), strict=True):
        if kind in effects:
            card.icon(f"{kind}-{number}", centred_box((x, 316), 34), EFFECT_COLOURS[kind])


def _draw_corners(card: Canvas, number: Card, sideways: bool) -> None:
    """Upright even on the victim, whose 6 could otherwise be a 9."""
    figure, sex = ((y, ART_WIDTH - x) if sideways else (x, y) for x, y in ((46, 47), (258, 44)))
    card.text(str(number), centred_box(figure, 70, 80), Type("serif", 56), theme.IVORY, "centre")
    card.icon(card_text.sex(number), centred_box(sex, 29), theme.IVORY)


def _draw_back(card: Canvas, look: CardLook, portrait: Surface | None) -> None:
    if look.number is None or portrait is None:
        card.text(look.letter or "?", centred_box((150, 208), 110), Type("serif", 80), theme.BRASS, "centre")
        return
    card.disc((150, 206), 103, theme.BRASS)
    # Dimmed, so that it reads as a memory and not as a card lying face up.
    card.disc((150, 206), 98, theme.INK)
    card.blit(_medallion(portrait, FACE_CROP, card.pixels(196)), (150, 206), 0.66)
    for centre, words, radius in (((150, 54), look.letter, 38), ((70, 130), str(look.number), 36)):
        card.disc(centre, radius, theme.BRASS)
        card.disc(centre, radius - 3, theme.INK)
        colour = theme.BRASS if words == look.letter else theme.IVORY
        card.text(words, centred_box(centre, 80), Type("serif", 52), colour, "centre")
    card.disc((232, 130), 27, theme.INK)
    card.icon("eye", centred_box((232, 130), 38), theme.IVORY)
    plate = Box(22, 322, 256, 56)
    card.plate(plate, theme.TAG._replace(chamfer=12))
    card.text(card_text.name(look.number), plate.inflate(-16, -4), Type("serif", 33), theme.IVORY, "centre")


@cached
def _scaled(master: Surface, height: int) -> Surface:
    return pygame.transform.smoothscale(master, _size(height))


@cached
def _medallion(master: Surface, crop: Crop, side: int) -> Surface:
    part = master.subsurface([round(value * master.height / ART_HEIGHT) for value in crop])
    surface = pygame.transform.smoothscale(part, (side, side))
    surface.blit(_disc(side), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached
def _disc(side: int) -> Surface:
    return art.rasterise(b'<svg width="2" height="2"><circle cx="1" cy="1" r="1" fill="#fff"/></svg>', (side, side))
