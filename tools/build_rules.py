"""Prints the in-game rulebook as docs/rules.md and docs/rules.zh.md: `python -m tools.build_rules`."""

import os
from collections.abc import Iterator
from pathlib import Path

import pygame

from engine.cards import CARDS
from game.board.reel import Reel
from game.screens.rulebook import contents
from game.screens.rulebook.contents import CHAPTERS, OPTIONS_OF, OVERVIEW_STEPS, Section
from game.screens.rulebook.examples import EFFECT_EXAMPLES, steps_of
from game.screens.rulebook.figures import FIGURES
from game.screens.rulebook.theatre import FELT, draw_table
from game.ui import cache, theme
from game.ui.canvas import Canvas
from game.ui.geometry import inset, rows
from game.words import card_text, i18n
from game.words.i18n import t
from game.words.names import shown_names
from game.words.narration import narrate

DOCS = Path(__file__).parents[1] / "docs"
FILES = {"en": "rules.md", "zh": "rules.zh.md"}
EXAMPLES = (*(chapter.example for chapter in CHAPTERS.values() if chapter.example), *EFFECT_EXAMPLES)
FIGURE_SIZES = dict.fromkeys(OVERVIEW_STEPS, (520, 190)) | {"turns": (860, 230), "options": (960, 320)}
EXAMPLE_SIZE, EXAMPLE_SCALE = (1000, 540), 0.72
QUALITY = 45


def image_path(name: str) -> str:
    return f"images/rules/{name.replace('.', '-')}-{i18n.language()}.webp"


def markdown() -> str:
    """In the current language."""
    return "\n\n".join(_blocks()) + "\n"


def _blocks() -> Iterator[str]:
    yield "<!-- Made by `python -m tools.build_rules` from assets/locales and game/rulebook. Edit those. -->"
    yield from (f"# {t('rulebook.print.title')}", t("rulebook.print.about"), t("rulebook.legend"))
    yield from (f"## {contents.title('overview')}", f"**{t('rulebook.overview.idea')}**")
    for number, step in enumerate(OVERVIEW_STEPS, 1):
        title = t(f"rulebook.overview.{step}.title")
        yield from (f"### {number}. {title}", _image(title, step), contents.overview(step))
    for page in CHAPTERS:
        yield from _chapter(page)
    yield f"## {t('rulebook.print.cards')}"
    for number in CARDS:
        sex = t(f"cards.{card_text.sex(number)}")
        yield f"### {t('rulebook.print.card', number=number, name=card_text.name(number), sex=sex)}"
        for kind in contents.KINDS:
            yield from _section("####", contents.effect_section(kind, number))
            yield from _example(f"{kind}.{number}")


def _chapter(page: str) -> Iterator[str]:
    yield f"## {contents.title(page)}"
    sections = [section for column in contents.chapter_columns(page) for section in column]
    if page == "options":
        for section, names in zip(sections, OPTIONS_OF.values(), strict=True):
            head = f"| {t('rulebook.print.change')} | {t('rulebook.print.option')} |\n|---|---|\n"
            table = "\n".join(f"| {line} | `{name}` |" for line, name in zip(section.lines, names, strict=True))
            yield from (f"### {section.title}", section.lead, head + table)
    else:
        for section in sections:
            yield from _section("###", section)
    example = CHAPTERS[page].example
    yield from _example(example) if example else [_image(contents.title(page), page)]
    if example == EXAMPLES[0]:
        yield t("rulebook.print.pictures")


def _section(level: str, section: Section) -> Iterator[str]:
    yield f"{level} {section.title}"
    if section.lead:
        yield section.lead
    yield "\n".join(f"- {line}" for line in section.lines)


def _example(name: str) -> Iterator[str]:
    yield t("rulebook.print.example", words=contents.introduction(name))
    yield _image(t("rulebook.example.title"), name)
    yield f"<details><summary>{t('rulebook.print.steps')}</summary>"
    yield "\n".join(f"{index}. {narrate(step, shown_names())}" for index, step in enumerate(steps_of(name)[1:], 1))
    yield "</details>"


def _image(words: str, name: str) -> str:
    return f"![{words}]({image_path(name)})"


def _sheet(size: tuple[int, int], scale: float = 1) -> Canvas:
    surface = pygame.Surface((round(size[0] * scale), round(size[1] * scale)))
    surface.fill(FELT.bottom)
    return Canvas(surface, scale)


def _save(canvas: Canvas, name: str) -> None:
    from PIL import Image  # the tests read this module without the dev extras

    image = Image.frombytes("RGB", canvas.surface.size, pygame.image.tobytes(canvas.surface, "RGB"))
    image.save(DOCS / image_path(name), quality=QUALITY, method=6)


def _draw_pictures() -> None:
    for name, size in FIGURE_SIZES.items():
        canvas = _sheet(size)
        FIGURES[name](canvas, inset(canvas.area, 16, 8))
        _save(canvas, name)
    for name in EXAMPLES:
        canvas = _sheet(EXAMPLE_SIZE, EXAMPLE_SCALE)
        canvas.line(canvas.area.midleft, canvas.area.midright, theme.DIM_BRASS)
        for box, index in zip(rows(inset(canvas.area, 10, 8), 2, 16), (0, None), strict=True):
            draw_table(canvas, box, Reel(steps_of(name), index))
        _save(canvas, name)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.font.init()
    cache.reset(pygame.display.set_mode((1280, 800)).size)
    (DOCS / "images" / "rules").mkdir(parents=True, exist_ok=True)
    for language, file in FILES.items():
        i18n.set_language(language)
        (DOCS / file).write_text(markdown(), encoding="utf-8", newline="\n")
        _draw_pictures()


if __name__ == "__main__":
    main()
