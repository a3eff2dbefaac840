"""What has been entered in setup, and the rules of it in a few words."""

from dataclasses import replace

from engine.model.cards import SEATS
from engine.model.rule_set import STANDARD
from game.app.scene import Host
from game.match.rule_choice import RuleChoice
from game.match.table import Table
from game.screens.menus.rule_set_picker import name_of
from game.screens.menus.table_form import TableForm
from game.storage.profile import Profile
from game.storage.settings import LADDER, MET_MODE
from game.words.i18n import t
from game.words.rules_text import in_runs, with_target


class SetupForm(TableForm):
    """Starts with what was entered last time."""

    def __init__(self, host: Host) -> None:
        last = host.prefs.settings
        super().__init__(
            Table(last.names, last.bots, last.odds, last.hints, last.seating, last.faces, last.endings), host
        )
        self.rules = RuleChoice(last.mode, set(last.house_rules))
        self._party_seated = last.party_seated

    def catch_up(self, profile: Profile) -> None:
        """Takes over the campaign's cards and party. The party fills a blank table only once: it may be meant so."""
        self.rules.met = profile.met
        if profile.party and not (self._party_seated or any(self.names) or any(self.bots)):
            self._party_seated = True
            for field, name in zip(self.fields, profile.party, strict=False):
                field.set(name)
            for seat, rival in zip(SEATS[len(profile.party) :], LADDER, strict=False):
                self.seat(seat, rival)

    def as_settings(self) -> dict[str, object]:
        rules = {"mode": self.rules.mode, "house_rules": tuple(sorted(self.rules.house_rules))}
        return {**self.table._asdict(), **rules, "party_seated": self._party_seated}

    def in_brief(self) -> str:
        help_options = (t(f"app.setup.{id}_on") for id in ("odds", "hints") if getattr(self, id))
        return " · ".join([self._rules_in_brief(), *help_options])

    def _rules_in_brief(self) -> str:
        """By name if they have one, apart from the points that win."""
        rules, saved = self.rules.rules, self._prefs.settings.rule_sets
        rest = replace(rules, target=STANDARD.target)
        mode, met = self.rules.mode, self.rules.met
        with_house_rules = t("matches.with_house_rules", mode=t(f"app.mode.{mode}"))
        if mode == MET_MODE:
            cards = t("app.met.brief", count=len(met), cards=in_runs(met)) if met else t("app.met.brief_none")
            name = cards if rest == self.rules.mode_alone else with_house_rules
        elif name := name_of(rules, saved):
            return name
        else:
            name = name_of(rest, saved) or with_house_rules
        return with_target(name, rules)
