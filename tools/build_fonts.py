"""Cut the game's fonts from Noto (on Debian: fonts-noto-cjk and fonts-noto-core).

python tools/build_fonts.py [FONT_FOLDER]
"""

import argparse
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from fontTools import subset
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

OUTPUT = Path(__file__).resolve().parent.parent / "assets" / "fonts"
TRADITIONAL_TEXT = OUTPUT.parent / "locales" / "zh-Hant"
SIMPLIFIED, TRADITIONAL = 2, 3  # places in Noto's collections, whose first font has Japanese glyph shapes


def span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


def codes(text: str) -> set[int]:
    return set(map(ord, text))


def repertoire(encoding: str, last: int = 0xFEFF) -> set[int]:
    """Every character of a two-byte Chinese encoding, up to the code `last`."""
    found = set()
    for code in range(0x8140, last + 1):
        with suppress(UnicodeDecodeError):
            found |= codes(code.to_bytes(2).decode(encoding))
    return found


LATIN = span(0x20, 0x7E) | span(0xA0, 0x24F) | span(0x2B9, 0x2BC) | span(0x1E00, 0x1EFF) | codes("ə")
GREEK_AND_CYRILLIC = span(0x384, 0x3CE) | span(0x400, 0x4FF)
PUNCTUATION = span(0x2010, 0x2027) | span(0x2030, 0x203C) | span(0x3000, 0x301F) | span(0xFF01, 0xFF5E)
SYMBOLS = codes("×÷−†←→↑↓↔≈±≠≤≥∞✓★☆♀♂€￥�")
KANA = span(0x3041, 0x30FF)
NEWER_NAME_CHARACTERS = codes("䶮㛃㑇䓬㻬㼆𠮷𬀩𬎆")  # In use, but encoded after GBK.
COMMON = LATIN | GREEK_AND_CYRILLIC | PUNCTUATION | SYMBOLS | NEWER_NAME_CHARACTERS
EVERY_NAME = COMMON | KANA | repertoire("gbk")
EVERYDAY_BIG5 = repertoire("big5", 0xC67E) & EVERY_NAME

# The CJK fonts draw these a full em wide, which leaves holes in English. The Western ones suit both languages.
PROPORTIONAL = codes("‘’“”·•…×÷±†‡§¶‰")


@dataclass(frozen=True)
class Face:
    file: str
    family: str
    style: str
    cjk: str
    western: str
    characters: set[int]
    shapes: int = SIMPLIFIED


SANS = Face("sans.otf", "Detective Sans", "Regular", "NotoSansCJK-Regular.ttc", "NotoSans-Regular.ttf", EVERY_NAME)
SERIF = Face(
    "serif.otf",
    "Detective Serif",
    "Bold",
    "NotoSerifCJK-Bold.ttc",
    "NotoSerif-Bold.ttf",
    COMMON | repertoire("gb2312"),
)


def in_traditional(face: Face) -> Face:
    """With the everyday characters, and the few rarer ones that the game's own text uses."""
    used = codes("".join(path.read_text(encoding="utf-8") for path in TRADITIONAL_TEXT.glob("*.toml")))
    characters = COMMON | EVERYDAY_BIG5 | (used & EVERY_NAME)
    file = face.file.replace(".", "-hant.")
    return replace(face, file=file, family=f"{face.family} TC", characters=characters, shapes=TRADITIONAL)


def graft(font: TTFont, western: TTFont, characters: set[int]) -> dict[int, str]:
    """Draw Western glyphs over Hangul ones, which are about to be cut, and return the new mapping."""
    cmap, western_cmap, western_glyphs = font.getBestCmap(), western.getBestCmap(), western.getGlyphSet()
    charstrings = font["CFF "].cff.topDictIndex[0].CharStrings
    grafted = {}
    for hangul, code in enumerate(sorted(characters), start=0xAC00):
        glyph = western_glyphs[western_cmap[code]]
        name = grafted[code] = cmap[hangul]
        old = charstrings[name]
        outline = DecomposingRecordingPen(western_glyphs)
        glyph.draw(outline)
        pen = T2CharStringPen(glyph.width - old.private.nominalWidthX, None)
        outline.replay(ReverseContourPen(pen))  # TrueType and CFF wind in opposite directions.
        charstrings[name] = pen.getCharString(old.private, old.globalSubrs)
        bounds = BoundsPen(None)
        outline.replay(bounds)
        font["hmtx"][name] = glyph.width, round(bounds.bounds[0]) if bounds.bounds else 0
    return grafted


def keep_chinese_pairs(font: TTFont, original: dict[int, str], cmap: dict[int, str]) -> None:
    """Chinese doubles its ellipsis and dash, so a pair is drawn the Chinese way: centred dots, an unbroken line."""
    low, centred, dash, long_dash = cmap[ord("…")], original[ord("…")], cmap[ord("—")], cmap[ord("⸺")]
    rules = f"sub {low}' {low} by {centred}; sub {centred} {low}' by {centred}; sub {dash} {dash} by {long_dash};"
    scripts = "".join(f"languagesystem {script} dflt;" for script in ("DFLT", "latn", "hani"))
    addOpenTypeFeaturesFromString(font, f"{scripts} feature ccmp {{ {rules} }} ccmp;", tables=["GSUB"])


def rename(font: TTFont, face: Face, western: TTFont) -> None:
    """Noto reserves no name under the OFL, but it is a trademark, and these are modified versions."""
    full_name = f"{face.family} {face.style}"
    postscript = f"{face.family.replace(' ', '')}-{face.style}"
    names = font["name"]
    notice = f"{names.getDebugName(0)} {western['name'].getDebugName(0)}"
    for name_id, text in {0: notice, 1: face.family, 3: postscript, 4: full_name, 6: postscript}.items():
        names.setName(text, name_id, 3, 1, 0x409)
    cff = font["CFF "].cff
    cff.fontNames = [postscript]
    cff.topDictIndex[0].FamilyName, cff.topDictIndex[0].FullName = face.family, full_name


def find(folder: Path, name: str) -> Path:
    for path in folder.rglob(name):
        return path
    raise SystemExit(f"{name} is not under {folder}")


def build(face: Face, folder: Path) -> Path:
    font = TTFont(find(folder, face.cjk), fontNumber=face.shapes, recalcTimestamp=False, recalcBBoxes=False)
    western = TTFont(find(folder, face.western))
    original = dict(font.getBestCmap())

    # Noto CJK lacks letters such as ł, č, ş and ά. Greek and Cyrillic are taken whole, so that their words match.
    borrowed = (LATIN - original.keys()) | GREEK_AND_CYRILLIC | PROPORTIONAL
    cmap = original | graft(font, western, borrowed & face.characters & western.getBestCmap().keys())
    font["cmap"].tables = [table for table in font["cmap"].tables if table.format in (4, 12)]
    for table in font["cmap"].tables:
        table.cmap = {code: name for code, name in cmap.items() if table.format == 12 or code <= 0xFFFF}
    keep_chinese_pairs(font, original, cmap)
    rename(font, face, western)

    options = subset.Options(notdef_outline=True, layout_features=["ccmp", "kern"], name_IDs=[*range(8), 13, 14])
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=face.characters)
    subsetter.subset(font)
    font.save(OUTPUT / face.file)
    return OUTPUT / face.file


def list_characters(font: Path) -> None:
    """For game/words/glyphs.py."""
    font.with_suffix(".txt").write_bytes("".join(map(chr, sorted(TTFont(font).getBestCmap()))).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description="Cut the game's fonts from Noto.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("/usr/share/fonts"), help="holds the Noto fonts")
    folder = parser.parse_args().folder
    for face in (SANS, SERIF, in_traditional(SANS), in_traditional(SERIF)):
        list_characters(font := build(face, folder))
        print(f"{face.file}: {font.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
