"""The portraits as JPEG, in full colour or redrawn as pale line art."""

import os
import re
from io import BytesIO
from xml.etree import ElementTree

from fontTools.pens.boundsPen import ControlBoundsPen
from fontTools.svgLib.path import parse_path

import assets
from game.workshop.kit.colours import INK, WHITE, Colour, hex_of, tint

PIXELS = (760, 1064)  # 306 to the inch across a whole card
_WASH = 0.2  # how much of each colour is left in line art


def jpeg(name: str, *, line_art: bool) -> bytes:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    svg = assets.read(f"art/{name}.svg")
    sheet, file = pygame.Surface(PIXELS), BytesIO()
    sheet.fill(WHITE if line_art else INK)
    sheet.blit(pygame.image.load_sized_svg(BytesIO(_line_art(svg) if line_art else svg), PIXELS))
    pygame.image.save(sheet, file, "art.jpg")
    return file.getvalue()


def _line_art(svg: bytes) -> bytes:
    """Without the backdrop and the shading, and with every solid shape outlined and washed out."""
    parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_comments=True))
    root, in_backdrop = ElementTree.fromstring(re.sub(b' xmlns=".*?"', b"", svg), parser), False
    gradients = {f"url(#{gradient.get('id')})": list(gradient) for gradient in root.iterfind("defs/*")}
    for shape in root.iter():
        if shape.text in (" Backdrop ", " Figure "):  # every portrait has these two comments
            in_backdrop = shape.text == " Backdrop "
        fill, stroke = shape.get("fill", "none"), shape.get("stroke", "none")
        if fill == stroke == "none":
            continue
        stops = gradients.get(stroke if fill == "none" else fill, [])
        fades = any(float(stop.get("stop-opacity", 1)) < 1 for stop in stops)
        if in_backdrop or fades or float(shape.get("opacity", 1)) < 0.85:
            shape.set("display", "none")
            continue
        paint = stops[len(stops) // 2].attrib["stop-color"] if stops else stroke if fill == "none" else fill
        colour = _colour(paint)
        if fill != "none":
            dark_detail = sum(colour) < 260 and _height(shape) < 16
            shape.set("fill", hex_of(colour if dark_detail else tint(colour, _WASH)))
            shape.attrib |= {"stroke": hex_of(tint(INK, 0.85)), "stroke-width": "0.7"}
        elif float(shape.get("stroke-width", 1)) > 3:
            shape.set("stroke", hex_of(tint(colour, 0.5)))
    return bytes(ElementTree.tostring(root))


def _colour(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code[1:])
    return red, green, blue


def _height(shape: ElementTree.Element) -> float:
    """Eyes and brows are low, and must stay dark for a face to be a face."""
    bounds = ControlBoundsPen(None)
    parse_path(shape.get("d", ""), bounds)
    return float(bounds.bounds[3] - bounds.bounds[1] if bounds.bounds else 2 * float(shape.get("r", "inf")))
