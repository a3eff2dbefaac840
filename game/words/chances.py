"""A chance as a player reads it."""


def percentage(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
