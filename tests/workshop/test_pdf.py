"""Real kits, measured as a printer would meet them."""

import json
import os
import subprocess
import sys
from itertools import groupby, pairwise, product
from pathlib import Path

import pygame
import pytest

from engine.formats.notation import parse_rules
from engine.model.cards import CARDS
from game.words import card_text, i18n
from game.workshop.kit.kit_options import PAPERS, KitOptions
from tests.support.pdf import Pdf, needs_poppler, squeezed
from tools import build_kits

pytestmark = needs_poppler

ROOT = Path(__file__).parents[2]
FACES, BACKS = 5, 6
SCALE = 5  # pixels to the millimetre
FINE = 10
CLOSE, FROM_AFAR = (63, 88), (7, 8)  # the pixels in which a card is seen
ODD = ["target-12", "bet-cap-14", "rounds-2", "first-bonus-0", "no-cop-hidden", "medium-own-die"]
ORDERS = {"standard": KitOptions("en"), "odd": KitOptions("zh", parse_rules(ODD), "letter", ink_saver=True)}


@pytest.fixture(scope="module")
def kits(tmp_path_factory):
    folder, made = tmp_path_factory.mktemp("kits"), {}
    odd = ["--paper", "Letter", "--ink-saver", *(f"--option={name}" for name in ODD)]
    for name, flags in {"standard": [], "odd": odd}.items():
        path = folder / f"{name} 侦探.pdf"
        path.write_text("an older kit")
        command = [sys.executable, "-m", "game", "print", path, "--json", *flags]
        environment = os.environ | {"LANGUAGE": ORDERS[name].language, "PYTHONIOENCODING": "utf-8"}
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        assert json.loads(done.stdout) == {"file": str(path), "paper": ORDERS[name].paper, "bytes": path.stat().st_size}
        made[name] = Pdf(path)
    assert len(list(folder.iterdir())) == len(made)
    return made


@pytest.fixture(params=ORDERS)
def kit(request, kits, monkeypatch):
    monkeypatch.setattr(i18n, "_language", ORDERS[request.param].language)
    return kits[request.param], ORDERS[request.param]


def dark_runs(picture, points):
    """The middle of each dark stretch along a line of pixels, in millimetres."""
    runs = groupby(enumerate(points), lambda each: sum(picture.get_at(each[1])[:3]) < 600)
    stretches = [[index for index, _ in run] for dark, run in runs if dark]
    return [(stretch[0] + stretch[-1] + 1) / 2 / SCALE for stretch in stretches]


def inked(picture):
    return pygame.mask.from_threshold(picture, (0, 0, 0), (225, 225, 225))


def test_it_is_eight_small_pages_of_the_paper_that_was_asked_for(kit):
    pdf, order = kit
    info = pdf.info()
    width, _, height, *_ = info["Page size"].split()
    assert info["Pages"] == "8"
    assert [float(side) * 25.4 / 72 for side in (width, height)] == pytest.approx(PAPERS[order.paper], abs=0.1)
    assert pdf.path.stat().st_size < 2_000_000


def test_type_is_embedded_and_at_least_seven_points_and_art_is_300_dpi(kit):
    pdf, _ = kit
    assert [font[-5:-2] for font in pdf.table("pdffonts")] == [["yes"] * 3] * 2  # embedded, a subset, with Unicode
    assert min(pdf.type_sizes()) >= 7
    assert min(int(dpi) for image in pdf.table("pdfimages", "-list") for dpi in image[-4:-2]) >= 300


def test_the_cut_marks_make_cards_of_63_by_88_and_the_backs_lie_behind_them(kit):
    pdf, order = kit
    faces, (width, height) = pdf.picture(FACES, SCALE), PAPERS[order.paper]
    above, beside = round(((height - 264) / 2 - 3) * SCALE), round(((width - 189) / 2 - 3) * SCALE)
    xs = dark_runs(faces, [(x, above) for x in range(faces.width - 1)])
    ys = dark_runs(faces, [(beside, y) for y in range(faces.height - 1)])
    assert [b - a for a, b in pairwise(xs)] == pytest.approx([63] * 3, abs=0.25)
    assert [b - a for a, b in pairwise(ys)] == pytest.approx([88] * 3, abs=0.25)
    first, *rest = (rect for rect in inked(pdf.picture(BACKS, SCALE)).get_bounding_rects() if rect.w > 10 * SCALE)
    x, y = (value / SCALE for value in first.unionall(rest).center)  # of all but the page's number
    assert (width - x, y) == pytest.approx(((xs[0] + xs[-1]) / 2, (ys[0] + ys[-1]) / 2), abs=0.35)


def difference(one, other):
    """The mean difference of the pixels, from 0 to 255."""
    gaps = [one.copy(), other.copy()]
    gaps[0].blit(other, special_flags=pygame.BLEND_RGB_SUB)
    gaps[1].blit(one, special_flags=pygame.BLEND_RGB_SUB)
    return sum(sum(pygame.transform.average_color(gap)[:3]) for gap in gaps) / 3


def test_the_nine_backs_are_alike_however_they_are_turned_and_the_printer_drifts(kit):
    pdf, order = kit
    sheet, (width, height) = pdf.picture(BACKS, FINE), PAPERS[order.paper]

    def cut_out(right, down):
        left, top = round(((width - 189) / 2 + right) * FINE), round(((height - 264) / 2 + down) * FINE)
        w, h = 63 * FINE, 88 * FINE
        return [sheet.subsurface(left + w * column, top + h * row, w, h) for row, column in product(range(3), repeat=2)]

    def at(back, pixels):
        return pygame.transform.smoothscale(back, pixels)

    def turned(back):
        return pygame.transform.rotate(back, 180)

    middle = cut_out(0, 0)[4]
    assert difference(at(middle, CLOSE), at(turned(middle), CLOSE)) < 4
    for drift in product((-4, 0, 4), repeat=2):
        backs = cut_out(*drift)
        for back in backs:
            assert difference(back, backs[4]) < 1, drift
            # Drift moves the pattern, but leaves no frame or middle that would tell one end from the other.
            assert difference(at(turned(back), FROM_AFAR), at(middle, FROM_AFAR)) < 2, drift


def test_every_card_has_its_effects_in_full_as_text(kit):
    pdf, order = kit
    text = pdf.text(FACES)
    for number in CARDS:
        effects = (
            card_text.printed(kind, number, order.rules) for kind in card_text.kinds_in_play(number, order.rules)
        )
        for words in (card_text.name(number), *effects):
            assert squeezed(words) in text


def test_the_designer_and_the_fonts_are_credited(kit):
    assert all(words in kit[0].text(1) for words in ("龙的踪迹", "NotoSans", "OpenFontLicense"))


def test_the_ink_saver_saves_ink(kits):
    def darkness(pdf):
        greys = (pygame.transform.average_color(pdf.picture(page, 1))[:3] for page in (1, FACES, BACKS))
        return sum(765 - sum(grey) for grey in greys)

    assert darkness(kits["odd"]) < darkness(kits["standard"]) / 5


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_ready_made_kits_say_what_the_game_says_now(language, monkeypatch):
    from game.workshop.kit.document import pages
    from game.workshop.kit.figure import Label

    monkeypatch.setattr(i18n, "_language", language)
    pdf = Pdf(build_kits.path_of(language))
    for number, (_, page) in enumerate(pages(KitOptions(language)), 1):
        words = "".join(mark.text for _, mark in page.marks() if isinstance(mark, Label))
        assert pdf.text(number) == squeezed(words), "run: python -m tools.build_kits"
