"""A match as a few lines of plain text, for a forum.

Paragraphs and a dashed list read the same with and without Markdown. No line begins with a player's name, which
could make a heading or a quotation of it, and markup inside a name is escaped.
"""

from collections.abc import Sequence

from engine.formats.options import rules_of
from engine.model.cards import SEATS
from engine.model.rule_set import STANDARD
from game.match.results.archive import Archive
from game.match.results.story import CaseResult, tell, turning_point
from game.words import card_text, rules_text
from game.words.i18n import listed, sentences, t
from game.words.markup import escaped
from game.words.names import for_terminal, shown_names


def match_report(archive: Archive) -> str:
    """Of a match with at least one finished case."""
    saved, results, rules = archive.saved, archive.results, rules_of(archive.saved.options)
    names = shown_names(saved.names, saved.bots, lambda name: escaped(for_terminal(name)))
    players = listed(t("share.report.bot", name=names[seat]) if saved.bots[seat] else names[seat] for seat in SEATS)
    paragraphs = [
        t("share.report.title", players=players),
        t("share.report.standard", **rules.numbers)
        if rules == STANDARD
        else t("share.rules", rules=rules_text.in_a_line(rules)),
        "\n".join(f"- {_case(case, result, names)}" for case, result in enumerate(results, 1)),
        _result(archive, names),
    ]
    if len(results) > 1 and turning_point(results, archive.winners):
        paragraphs.append(t("share.report.turning_point", story=tell(results, archive.winners, names)))
    return "\n\n".join(paragraphs) + "\n"


def _case(case: int, result: CaseResult, names: Sequence[str]) -> str:
    if verdict := result.verdict:
        kind = "suicide" if verdict.suicide else "murder"
        what = t(f"share.report.{kind}", case=case, card=card_text.mention(verdict.number))
    else:  # the match was ended in it, and these points are part of the result
        what = t("share.report.unfinished", case=case)
    gains = [f"{names[seat]} +{gain.points}" for seat, gain in enumerate(result.gains) if gain.points]
    scored = t("share.report.gains", gains=t("common.list.comma").join(gains)) if gains else t("share.report.no_gains")
    return sentences(what, scored)


def _result(archive: Archive, names: Sequence[str]) -> str:
    scores, winners = archive.results[-1].after, [names[seat] for seat in archive.winners]
    ranked = sorted(SEATS, key=lambda seat: -scores[seat])
    table = t("common.list.comma").join(t("share.report.score", name=names[s], score=scores[s]) for s in ranked)
    if not archive.over:
        return t("share.report.so_far", scores=table)
    outcome = ("draw", "won", "shared")[len(winners)]
    result = t(f"share.report.{outcome}", names=listed(winners) if winners else "", scores=table)
    return sentences(result, t("app.winner.early") if archive.saved.ended_early else "")
