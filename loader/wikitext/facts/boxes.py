"""The fields of the infoboxes that describe an article's subject."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wikiweave.loader.wikitext.calls import CALL, CALLED
from wikiweave.loader.wikitext.facts.conventions import FactVocabulary
from wikiweave.loader.wikitext.site import Site

_INNER_CALL = CALL.pattern.replace("([^{}|]{0,300}+)", "", 1)
_ARGUMENT = re.compile(
    rf"\|(?:([^|={{}}\[\]]{{1,80}}+)=)?"
    rf"((?>(?:[^|{{\[]++|\[\[[^\[\]]*+\]\]|{_INNER_CALL}|[{{\[])*))"
)
_MODULE_DEPTH = 2


class Box(NamedTuple):
    """An infobox, or a call that gives coordinates."""

    name: str
    role: str | None
    call: str
    in_lead: bool


class Field(NamedTuple):
    name: str  # what the conventions make of it, like `birth_place`
    written: str
    value: str
    box: str  # the infobox's name


def arguments(call: str) -> list[tuple[str, str]]:
    """Each argument's name, or nothing, and its wikitext, with the calls in it left as they are."""
    return _ARGUMENT.findall(call, 2, len(call) - 2)


def read_boxes(site: Site, wikitext: str, calls: Sequence[tuple[int, str]]) -> list[Box]:
    """`calls` are those of `Findings.boxes`."""
    lead_end = wikitext.find("\n==") % (len(wikitext) + 1) if calls else 0
    return [Box(*template_of(site, call), call, start < lead_end) for start, call in calls]


def subject_fields(site: Site, vocabulary: FactVocabulary, boxes: Sequence[Box]) -> list[Field]:
    """A box under a heading is about something else, such as a film's soundtrack."""
    return [
        field
        for box in boxes
        if box.in_lead or box.name in vocabulary.closing_boxes
        for field in _fields(site, vocabulary, box.call, _MODULE_DEPTH)
    ]


def template_of(site: Site, call: str) -> tuple[str, str | None]:
    """Its name and its role."""
    called = CALLED.match(call)
    template = site.template(called[1] if called else "")
    return template.name, template.role


def _fields(site: Site, vocabulary: FactVocabulary, call: str, depth: int) -> Iterator[Field]:
    box, role = template_of(site, call)
    if role != "infobox":
        return
    for written, value in arguments(call):
        if not (value := value.strip()):
            continue
        if value[0] == "{" and template_of(site, value)[1] == "infobox":
            if depth and (module := CALL.match(value)):
                yield from _fields(site, vocabulary, module[0], depth - 1)
        elif name := vocabulary.name(written, box):
            yield Field(name, written, value, box)
