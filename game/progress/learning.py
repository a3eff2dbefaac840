"""How far a table has come through the stages of growing matches. `Profile.taught` holds the marks."""

from engine.model.rule_set import JOINING
from game.storage.profile import Profile

LAST_STAGE = max(JOINING)
IN_A_CHAPTER = "chapter."  # begins a mark that says nothing of growing matches


def played(stage: int) -> str:
    """The mark of a stage whose case has been finished."""
    return f"stage.{stage}"


def has_learned(profile: Profile) -> bool:
    """Whether the table has played the whole game, or met every card in the campaign."""
    return _next_stage(profile) > LAST_STAGE


def first_stage(profile: Profile) -> int:
    """Of the next growing match: where the last one left off. Once all is learned, it is for new friends."""
    return 1 if has_learned(profile) else _next_stage(profile)


def _next_stage(profile: Profile) -> int:
    if finished := [stage for stage in JOINING if played(stage) in profile.taught]:
        return max(finished) + 1
    if not profile.met or any(not mark.startswith(IN_A_CHAPTER) for mark in profile.taught):
        return 1
    return next((stage for stage, joining in JOINING.items() if not profile.met.issuperset(joining)), LAST_STAGE + 1)
