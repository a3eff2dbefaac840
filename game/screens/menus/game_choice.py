"""Setup's choice of game: learning as you play, the full game or more deducing, and what Game options has changed."""

from dataclasses import replace

from engine.formats.options import NO_AID_OF, NO_HIDDEN_OF, options_of
from engine.model.rule_set import JOINING, STANDARD, Rules
from game.match.named_rules import MORE_DEDUCING, name_of
from game.match.rule_choice import RuleChoice
from game.progress.learning import LAST_STAGE, first_stage, has_learned
from game.storage.profile import Profile
from game.storage.settings import GROWING_MODE, MET_MODE, Settings
from game.words import card_text
from game.words.i18n import listed, t
from game.words.rules_text import in_runs, with_target

SHOWN_MODES = (GROWING_MODE, "full")  # on setup itself


class GameChoice:
    def __init__(self, settings: Settings, profile: Profile, rules: Rules | None) -> None:
        """Starts with `rules`, or else with what was chosen last time, moved on by what has been learned since."""
        self._due, self._learned = first_stage(profile), has_learned(profile)
        mode = GROWING_MODE if settings.mode == MET_MODE and not profile.met else settings.mode
        if mode == GROWING_MODE and self._learned and not settings.learning_again:
            mode = "full"
        stage = 1 if settings.learning_again else self._due
        self.rules = RuleChoice(mode, set(settings.house_rules), profile.met, stage)
        if rules and rules != self.rules.rules:
            self.rules.take(rules)

    @property
    def mode(self) -> str:
        """As it is shown. The last stage is the full game, in which the last three are introduced."""
        return "full" if self.rules.mode == GROWING_MODE and self.rules.stage == LAST_STAGE else self.rules.mode

    @property
    def learning(self) -> bool:
        return self.mode == GROWING_MODE

    @property
    def learning_again(self) -> bool:
        """Whether it goes back to the start, although the table has come further."""
        return self.learning and self.rules.stage == 1 and (self._learned or self._due > 1)

    def choose(self, mode: str) -> None:
        self.rules.stage = self._learning_from if mode == GROWING_MODE else self._due
        self.rules.choose(GROWING_MODE if mode == "full" and self._due == LAST_STAGE else mode)

    @property
    def deducing(self) -> bool:
        return self.mode == "full" and self.rules.rules.rounds == MORE_DEDUCING.rounds

    def press(self, mode: str, *, deducing: bool = False) -> None:
        """One of setup's three buttons, which exclude each other. Other house rules stay."""
        if deducing or self.deducing:
            self.rules.set_number("rounds", (MORE_DEDUCING if deducing else STANDARD).rounds)
        self.choose(mode)

    @property
    def _learning_from(self) -> int:
        return self.rules.stage if self.learning else 1 if self._due == LAST_STAGE else self._due

    @property
    def learning_note(self) -> str:
        if self._learning_from > 1:
            return _who_joins(self._learning_from)
        return t("app.setup.learn_again" if self._learned or self._due > 1 else "app.setup.learn_note")

    @property
    def full_note(self) -> str:
        if cuts := len(self.rules.house_rules & {*NO_HIDDEN_OF.values(), *NO_AID_OF.values()}):
            return t("app.setup.cut_note", count=cuts)
        return _who_joins(LAST_STAGE) if self.rules.rules.growing == LAST_STAGE else t("app.setup.full_note")

    def as_settings(self) -> dict[str, object]:
        house_rules = tuple(sorted(self.rules.house_rules))
        return {"mode": self.rules.mode, "house_rules": house_rules, "learning_again": self.learning_again}

    def in_brief(self, saved: tuple[object, ...]) -> str:
        """By name if the rules have one, apart from the points that win. Empty if setup's buttons say it all."""
        mode, rules = self.mode, self.rules.rules
        shown = set(options_of(MORE_DEDUCING) if self.deducing else ())
        if mode in SHOWN_MODES and self.rules.house_rules_in_force == shown:
            return ""
        saved = (self.rules.picked, *saved)
        rest = replace(rules, target=STANDARD.target)
        name = t(f"app.mode.{mode}")
        if rest != self.rules.mode_alone:
            name = t("matches.with_house_rules", mode=name)
        elif mode == MET_MODE:
            name = t("app.met.brief", count=len(self.rules.met), cards=in_runs(self.rules.met))
        if mode == MET_MODE:
            return with_target(name, rules)
        return name_of(rules, saved) or with_target(name_of(rest, saved) or name, rules)


def _who_joins(stage: int) -> str:
    return t("app.setup.joining", names=listed(map(card_text.name, JOINING[stage])))
