"""The full game and the three simpler ones."""

from collections.abc import Iterable

from engine.options import NO_AID_OF, NO_AIDS, NO_HIDDEN_EFFECTS, NO_HIDDEN_OF, Options

MODES = {
    "basic": frozenset({NO_HIDDEN_EFFECTS, NO_AIDS}),
    "hidden": frozenset({NO_AIDS}),
    "aids": frozenset({NO_HIDDEN_EFFECTS}),
    "full": frozenset[str](),
}


def join_options(mode: str, house_rules: Iterable[str]) -> Options:
    """Without the single cuts that the mode has already made."""
    options = {*MODES[mode], *house_rules}
    for whole, cuts in ((NO_HIDDEN_EFFECTS, NO_HIDDEN_OF), (NO_AIDS, NO_AID_OF)):
        if whole in options:
            options.difference_update(cuts.values())
    return frozenset(options)


def split_options(options: Options) -> tuple[str, Options]:
    """The mode, and the house rules."""
    mode = next(mode for mode, own in MODES.items() if own == options & MODES["basic"])
    return mode, options - MODES[mode]
