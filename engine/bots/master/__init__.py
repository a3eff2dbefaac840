"""The strongest bot: it plays the case out on deals that agree with its view, and counts matches won."""

from engine.bots.master.search import appraise, choose

__all__ = ["appraise", "choose"]
