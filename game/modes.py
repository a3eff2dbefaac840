"""The full game and the three simpler ones."""

from engine.options import NO_AIDS, NO_HIDDEN_EFFECTS

MODES = {
    "basic": frozenset({NO_HIDDEN_EFFECTS, NO_AIDS}),
    "hidden": frozenset({NO_AIDS}),
    "aids": frozenset({NO_HIDDEN_EFFECTS}),
    "full": frozenset[str](),
}
