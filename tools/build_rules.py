"""Prints the in-game rulebook as docs/rules.md and docs/rules.zh.md: `python -m tools.build_rules`."""

from collections.abc import Iterator
from pathlib import Path

from engine.model.cards import CARDS
from engine.model.rule_set import STANDARD
from game.screens.rulebook import contents
from game.screens.rulebook.contents import CHAPTERS, OPTIONS_OF, OVERVIEW_STEPS, Section
from game.screens.rulebook.examples import EFFECT_EXAMPLES, steps_of
from game.words import card_text, i18n
from game.words.i18n import t
from game.words.names import shown_names
from game.words.narration import narrate
from game.workshop.kit import diagrams, example, examples
from game.workshop.kit.figure import Figure
from game.workshop.kit.storyboard import Panel, panels_of
from game.workshop.kit.worked_case import worked_case
from tools.svg import svg

DOCS = Path(__file__).parents[1] / "docs"
FILES = {"en": "rules.md", "zh": "rules.zh.md"}
EXAMPLES = (*(chapter.example for chapter in CHAPTERS.values() if chapter.example), *EFFECT_EXAMPLES)
PANEL_WIDTH, TYPE_SIZE = 92, 9


def image_path(name: str) -> str:
    return f"images/rules/{name.replace('.', '-')}-{i18n.language()}.svg"


def markdown() -> str:
    """In the current language."""
    return "\n\n".join(_blocks()) + "\n"


def _blocks() -> Iterator[str]:
    yield "<!-- Made by `python -m tools.build_rules` from assets/locales and game/rulebook. Edit those. -->"
    yield from (f"# {t('rulebook.print.title')}", t("rulebook.print.about"))
    yield t("rulebook.print.pictures")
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
    if example:
        yield from _example(example)
    elif page == "turns":
        yield _image(contents.title(page), page)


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


def pictures() -> dict[str, str]:
    """The kit's own diagrams, and the rulebook's examples drawn the same way, as SVG by path."""
    victim, *actions = examples.opening(STANDARD)
    *turning, verdict = example.resolution(worked_case(STANDARD))
    stories = dict(zip(OVERVIEW_STEPS, ([victim], actions, turning, [verdict]), strict=True))
    stories |= {name: panels_of(steps_of(name)) for name in EXAMPLES}
    figures = {name: _strip(panels) for name, panels in stories.items()}
    figures["turns"] = diagrams.turn_order(examples.turn_order(STANDARD), PANEL_WIDTH, TYPE_SIZE)
    return {image_path(name): svg(figure) for name, figure in figures.items()}


def _strip(panels: list[Panel]) -> Figure:
    columns = min(2, len(panels))
    return diagrams.strip(panels, columns * PANEL_WIDTH, TYPE_SIZE, columns)


def main() -> None:
    folder = DOCS / "images" / "rules"
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.iterdir():
        old.unlink()
    for language, file in FILES.items():
        i18n.set_language(language)
        for path, text in {file: markdown(), **pictures()}.items():
            (DOCS / path).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
