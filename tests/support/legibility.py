"""What can be wrong with the text of a frame."""

from itertools import combinations

import pygame

SIZES = [(1024, 640), (1100, 1000), (2100, 700)]
# Every language, text size and shape of window is met at least once, and the smallest window with all of them.
SCREENS = [
    {"language": "en", "size": SIZES[0], "large_text": False},
    {"language": "zh", "size": SIZES[0], "large_text": True},
    {"language": "en", "size": SIZES[1], "large_text": True},
    {"language": "zh", "size": SIZES[2], "large_text": False},
]
LONG_NAMES = ("Wolfgang Amadeus", "欧阳喆堃珺司马懿", "Wolfgang Amadeus")


def luminance(colour):
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (v / 255 for v in colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def faults(player):
    canvas = player.canvas
    window = canvas.surface.get_rect()
    for drawn in canvas.drawn_text:
        if drawn.clipped or not window.contains(drawn.rect):
            yield f"clipped: {drawn.text}"
        if contrast(drawn.colour, drawn.background()) < 4.5:
            yield f"low contrast: {drawn.text}"
    for one, other in combinations(canvas.drawn_text, 2):
        if one.rect.inflate(-2, -2).colliderect(other.rect):
            yield f"overlap: {one.text} / {other.text}"
    for control in player.controls.values():
        if not pygame.FRect(canvas.area).inflate(2, 2).contains(control.box):
            yield f"off screen: {control.id}"


def watch(player):
    """Collects the faults of every frame from now on."""
    found = set()
    player.on_frame = lambda player: found.update(faults(player))
    player.press(pygame.K_LSHIFT)
    return found


def screen_id(screen):
    return "{language}-{size[0]}x{size[1]}".format(**screen) + ("-large" if screen["large_text"] else "")
