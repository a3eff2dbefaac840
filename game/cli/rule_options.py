"""What `--option` takes: an option, a preset, or the name of a rule set that was saved in the window."""

from collections.abc import Iterable

from engine.errors import NotationError
from engine.formats.notation import dashed, parse_options, parse_rules
from engine.formats.options import options_of
from engine.formats.textio import MAX_TYPED_LENGTH
from game.match.named_rules import PRESETS, NamedRules, preset_name, readable


def saved_sets() -> tuple[object, ...]:
    from game.storage.disk import data_folder  # imported here, so that the other commands start sooner
    from game.storage.settings import SettingsFile

    return SettingsFile(data_folder()).settings.rule_sets


def chosen(texts: list[str]) -> NamedRules:
    """The name is that of the saved set which was asked for, unless another option changes its rules."""
    try:
        return NamedRules("", parse_rules(texts))
    except NotationError:  # only then are the settings read
        return _with_names(texts, [named for _, named in readable(saved_sets()) if named.name])


def _with_names(texts: Iterable[str], own: list[NamedRules]) -> NamedRules:
    # A later entry wins: a player's name over a preset's, and a name as typed over one that only folds alike.
    known = {name: NamedRules("", rules) for key, rules in PRESETS.items() for name in (dashed(key), preset_name(key))}
    known |= {named.name[:MAX_TYPED_LENGTH]: named for named in reversed(own)}
    alike = {dashed(name): named for name, named in known.items()}
    sets: list[NamedRules] = []
    options: list[str] = []
    for text in texts:
        if not _is_option(text) and (named := known.get(text) or alike.get(dashed(text))):
            sets.append(named)
            options += options_of(named.rules)
        else:
            options.append(text)
    rules = parse_rules(parse_options(options, also_known=known))
    return next((named for named in sets if named.rules == rules), NamedRules("", rules))


def _is_option(text: str) -> bool:
    try:
        return bool(parse_options([text]))
    except NotationError:
        return False
