"""The forms in which the conventions say what a template prints; see `defaults.toml`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from wikiweave.loader.wikitext.calls import Arguments, unnamed

_OPTIONAL = re.compile(r"\{([^{}]*)\}")
_PLACEHOLDER = re.compile(r"(\$\*(?:\([^()]*\))?|\$\^|(?:\$\??|%)(?:\d|[^\W\d_]+))")


class _Part(NamedTuple):
    optional: bool
    pieces: list[str]  # text and placeholders by turns


def fill(
    forms: Sequence[str], title: str, arguments: Arguments, months: Sequence[str]
) -> str | None:
    """The first form whose arguments are all given, filled in. `title` is the template's."""
    for form in forms:
        printed = ""
        for optional, pieces in _parts(form):
            if len(pieces) == 1:
                printed += pieces[0]
                continue
            filled: list[Any] = pieces.copy()
            filled[1::2] = values = [_value(key, title, arguments, months) for key in pieces[1::2]]
            if None not in values:
                printed += "".join(filled)
            elif not optional:
                break
        else:
            return printed
    return None


@cache
def _parts(form: str) -> list[_Part]:
    return [
        _Part(bool(index % 2), _PLACEHOLDER.split(text))
        for index, text in enumerate(_OPTIONAL.split(form))
        if text
    ]


def _value(key: str, title: str, arguments: Arguments, months: Sequence[str]) -> str | None:
    if key == "$0":
        return title
    if key == "$^":
        return title.upper()
    if key[1] == "*":
        return (key[3:-1] if key != "$*" else " ").join(unnamed(arguments)) or None
    value = arguments.get(key.lstrip("$%?"), "").strip()
    if not value:
        return None
    if key[0] == "%" and len(value) <= 2 and value.isdecimal() and 0 < int(value) <= len(months):
        return months[int(value) - 1]
    return "" if key[1] == "?" else value
