"""A move while it is being chosen, and what it would do."""

from dataclasses import dataclass
from functools import cached_property

from engine.errors import Refusal
from engine.model.cards import BUTLER, COP, LEFT, RIGHT, Token, home_side
from engine.model.moves import AID, Move, Verb
from engine.rules.legality import verbs
from engine.view import View
from game.match.cautions import aid_does_nothing
from game.words import card_text
from game.words.errors import refusal
from game.words.i18n import t
from game.words.in_force import under


@dataclass
class Draft:
    view: View
    verb: Verb | None = None
    token: Token | None = None
    bet: int | None = None

    def __post_init__(self) -> None:
        if self.in_aid:
            self.verb = verbs(self.view.phase)[0]

    @property
    def in_aid(self) -> bool:
        return self.view.phase != "action"

    @property
    def move(self) -> Move | None:
        """None until every part is chosen."""
        if self.verb in ("aid", "done"):
            return Move(self.verb)
        if self.verb is None or self.token is None:
            return None
        position = self.view.position(self.token)
        if self.verb != "bet":
            return Move(self.verb, (position,))
        return Move("bet", (position, self.bet)) if self.bet else None

    @cached_property
    def idle_aid(self) -> bool:
        return aid_does_nothing(self.view)

    @property
    def offers_actions(self) -> bool:
        """Whether the chosen card's own actions are shown. They stay until a bet, so that a slip is easily mended."""
        return self.token is not None and self.verb in (None, "interrogate", "inspect")

    @property
    def targets(self) -> list[Token]:
        """The cards that the chosen action can take."""
        if self.verb in (None, "aid", "done"):
            return []
        return [token for token in self.view.row if not self.why_not_card(token)]

    def why_not_verb(self, verb: Verb) -> str:
        if any(move.verb == verb for move in self.view.open_moves):
            return ""
        if verb in ("aid", "bet") and (reason := self.view.why_illegal(AID if verb == "aid" else Move("bet", (1, 1)))):
            return refusal(reason, self.view.rules)
        return under(self.view.rules, f"table.nothing_to.{verb}")

    def why_not_card(self, token: Token, verb: Verb | None = None) -> str:
        verb = verb or self.verb
        if verb in (None, "aid", "done"):
            return ""
        position = self.view.position(token)
        reason = self.view.why_illegal(Move(verb, (position, 1) if verb == "bet" else (position,)))
        return refusal(reason, self.view.rules) if reason else ""

    def why_not_bet(self, bet: int) -> str:
        if why_not := self.why_not_verb("bet"):
            return why_not
        return (
            refusal(Refusal.OVER_BUDGET, self.view.rules) if bet > self.view.seats[self.view.seat].budget_left else ""
        )

    def choose_verb(self, verb: Verb) -> None:
        """A card that was chosen first is kept if the action can take it. Choosing to bet again starts afresh."""
        afresh = verb in ("aid", "done") or verb == self.verb == "bet"
        if self.token is not None and (afresh or self.why_not_card(self.token, verb)):
            self.token = None
        self.verb, self.bet = verb, None

    def choose_card(self, token: Token) -> None:
        if self.verb in ("aid", "done"):
            self.verb = verbs(self.view.phase)[0] if self.in_aid else None
        if not self.why_not_card(token):
            self.token = token

    def choose_bet(self, bet: int) -> None:
        if self.verb != "bet":
            self.choose_verb("bet")
        self.bet = bet

    @property
    def begun(self) -> bool:
        return self != Draft(self.view)

    @property
    def heading(self) -> tuple[int, ...]:
        """The sides whose rule may send the chosen card there. A flip goes against the rule."""
        if self.verb != "interrogate" or self.token is None:
            return ()
        number, victim = self.view.cards[self.token].number, self.view.victim_number
        if number is None or victim is None:
            return LEFT, RIGHT
        return (home_side(number, victim),)

    def explain(self, verb: Verb) -> str:
        """What an action does, in general."""
        if verb == "aid":
            if not (hand := self.view.seats[self.view.seat].hand):
                return t("table.explain.aid_unseen")
            effect = card_text.effect("aid", hand, self.view.rules).full
            key = "aid_then_card" if hand in (BUTLER, COP) and not self.idle_aid else "aid"
            return t(f"table.explain.{key}", card=card_text.mention(hand), effect=effect)
        if self.view.phase == "student" and verb == "bet":
            return t("table.explain.student_bet")
        return t(f"table.explain.{verb}", victim=self.view.victim_number)
