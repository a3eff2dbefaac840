"""Makes the ready-made print-and-play kits in docs/kits: `python -m tools.build_kits`."""

from pathlib import Path

from game.words.i18n import LANGUAGES
from game.workshop.kit.document import make_kit
from game.workshop.kit.kit_options import KitOptions

FOLDER = Path(__file__).parents[1] / "docs" / "kits"


def path_of(language: str) -> Path:
    return FOLDER / f"detective-game-{language}.pdf"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for language in LANGUAGES:
        size = path_of(language).write_bytes(make_kit(KitOptions(language)))
        print(f"{path_of(language).name}: {size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
