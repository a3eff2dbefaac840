"""A card carries no sign that means something else in the game."""

from pygame import Surface

from engine.formats.modes import MODES
from engine.model.cards import STUDENT
from game.board.card_images import CardLook, card_image, face
from game.ui.canvas import Canvas


def test_a_plain_card_has_no_coins_and_a_hand_has_no_magnifier(launch, monkeypatch):
    launch()
    drawn = []
    monkeypatch.setattr(Canvas, "picture", lambda _canvas, name, *_: drawn.append(name))
    canvas = Canvas(Surface((1280, 800)))
    for look in (face(STUDENT, MODES["basic"]), CardLook()):
        card_image(canvas, look, 333)  # a size that nothing has cached
    assert drawn == ["icons/female"]
