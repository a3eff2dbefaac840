"""The rules of the match after this one."""

from dataclasses import replace

from engine.model.rule_set import Rules
from game.progress.learning import LAST_STAGE, first_stage, has_learned
from game.storage.profile import Profile

# A profile without any mark goes by the cards that were met, and those stay met.
_AFRESH = "afresh"


def rematch_rules(rules: Rules, cases: int, profile: Profile) -> Rules:
    """After that many finished cases. A growing match goes on from where it stopped, and at last stops growing."""
    if not rules.growing:
        return rules
    stage = max(rules.stage(cases + 1), first_stage(profile))
    return replace(rules, growing=0 if stage > LAST_STAGE or has_learned(profile) else stage)


def learning_afresh(profile: Profile) -> Profile:
    """For new friends, who have been shown nothing."""
    return profile.changed(taught=frozenset([_AFRESH]))
