"""The strongest bot: it plays the case out on deals that agree with its view, and counts matches won.

A seed must give the same move everywhere, so floats are added with `fsum` (`sum` rounds differently from Python 3.12)
and nothing here calls `exp` or `pow`, whose last digit depends on the platform.
"""

from engine.bots.master.search import choose, rank

__all__ = ["choose", "rank"]
