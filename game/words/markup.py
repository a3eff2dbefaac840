"""A player's own words, on their way to a forum or a chat that may read them as markup."""

import re

# What Markdown, HTML or BBCode acts on inside a line, and what begins a link, a mention or an emoji's name.
_ACTIVE = re.compile(r"[\\`*_~^$|&<>\[\]@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_ESCAPED = re.compile(r"\\([\\`*_~^$|&<>\[\]@:.])")


def escaped(words: str) -> str:
    """With Markdown's backslashes, which also break up a tag where Markdown is not read."""
    return _ACTIVE.sub(r"\\\g<0>", words)


def unescaped(text: str) -> str:
    return _ESCAPED.sub(r"\1", text)
