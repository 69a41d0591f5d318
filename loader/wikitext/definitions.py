"""What a dump's own template pages say: redirects, roles, and bodies that need no programming."""

import re
from collections.abc import Callable
from typing import NamedTuple

from wikiweave.loader.wikitext.calls import CALL, CALLED, Arguments
from wikiweave.loader.wikitext.characters import GAP
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.tags import strip_tags

MAX_BODY = 300
_MAX_CALLED = 5
_UNUSED = re.compile(
    r"<!--.*?(?:-->|$)|<noinclude>.*?(?:</noinclude>|$)", re.DOTALL | re.IGNORECASE
)
_ONLY = re.compile(r"<onlyinclude>(.*?)(?:</onlyinclude>|$)", re.DOTALL | re.IGNORECASE)
_NO_EFFECT = re.compile(r"</?includeonly>|\{\{\{\|(?:safe)?subst:\}\}\}|safesubst:", re.IGNORECASE)
_PARAMETER = re.compile(r"\{\{\{([^{}|]*+)(?:\|((?:[^{}]|\{\{\{[^{}]*+\}\}\})*+))?\}\}\}")
# Boxes, hatnotes and lists, and notices that link to the project's own pages.
_NO_PROSE = re.compile(r"\n|^[:*#;|!=]|<(?:div|table|center)|\{\||__|\[\[:?(?:wikipedia|wp):", re.I)
_SWITCH = re.compile(r"__\w{1,40}__")


class Definition(NamedTuple):
    """A template page, less all that is of no use here."""

    redirect: str = ""
    body: str = ""  # if it is simple
    calls: tuple[str, ...] = ()  # the first templates that it calls on every page
    switches: tuple[str, ...] = ()  # such as __DISAMBIG__


def read_definition(wikitext: str) -> Definition:
    """Of a page that is no redirect."""
    text = _UNUSED.sub("", wikitext)
    text = _NO_EFFECT.sub("", "".join(_ONLY.findall(text)) or text).strip()
    simple = len(text) <= MAX_BODY and not _NO_PROSE.search(text)
    calls = [call[1].strip() for call in CALL.finditer(_PARAMETER.sub("", text))]
    return Definition(
        body=strip_tags(text, Findings()).strip(GAP) if simple else "",
        calls=tuple(dict.fromkeys(name for name in calls if "#" not in name))[:_MAX_CALLED],
        switches=tuple(dict.fromkeys(_SWITCH.findall(text))) if "__" in text else (),
    )


def is_printable(body: str, is_known: Callable[[str], bool]) -> bool:
    """A body that calls an unknown template or a parser function would have holes itself."""
    return all(map(is_known, CALLED.findall(_PARAMETER.sub("", body))))


def substitute(body: str, arguments: Arguments) -> str:
    def value(parameter: re.Match[str]) -> str:
        given = arguments.get(parameter[1].strip())
        if given is None:
            return substitute(parameter[2] or "", arguments)
        return given.replace("=", "&#61;")  # or an inner call would take it for a name

    return _PARAMETER.sub(value, body)
