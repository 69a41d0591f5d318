"""Single saved documents, read from the graph as they are now."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import findings
from wikiweave.cypher.queries.properties import to_property
from wikiweave.cypher.queries.saved import CORRECTED
from wikiweave.documents.entity_files import plain
from wikiweave.documents.model import LONGEST_MENTION
from wikiweave.documents.shortening import beginning, ending
from wikiweave.own.findings import models
from wikiweave.own.revisions import input_properties

_AROUND = 110  # characters on each side of a mention
_BEGINNING = 220
_TITLE_KEYS = ("title", "headline", "subject")
_OURS = ("id", "text", "language", "format", "input_keys")

Mention = dict[str, Any]


class Names:
    """What the graph calls some concepts and clusters now."""

    def __init__(self, graph: Graph, ids: Iterable[str | None], wikis: Sequence[str] = ()) -> None:
        self.found = findings.names(graph, filter(None, ids))
        self._wikis = wikis

    def title(self, id_: str) -> str:
        if (named := self.found.get(id_)) is None:
            return id_
        titles = (t for wiki in self._wikis for t in named.titles if t.startswith(f"{wiki}:"))
        return next(titles, f":{named.name}").partition(":")[2]


def source(whole: findings.Whole, day: date | None) -> dict[str, Any]:
    """The fields of `models.DocumentInfo`."""
    folded = {key.strip().casefold(): value for key, value in whole.properties.items()}
    title = next((folded[key] for key in _TITLE_KEYS if folded.get(key)), None)
    return {
        "key": whole.key,
        "collection": whole.collection,
        "id": str(whole.properties.get("id", "")),
        "title": title and beginning(str(title), _BEGINNING),
        "date": day,
    }


def preview(whole: findings.Whole, day: date | None) -> models.Preview:
    mentions = sum(target is not None for _, target in whole.mentions)
    first = beginning(text_of(whole), _BEGINNING)
    return models.Preview(**source(whole, day), mentions=mentions, beginning=first)


def excerpts(
    whole: findings.Whole, day: date | None, entity: str, part: slice
) -> Iterator[models.Excerpt]:
    """A part of the document's mentions of an entity."""
    text, fields = text_of(whole), source(whole, day)
    mentions = [properties for properties, target in whole.mentions if target == entity]
    mentions.sort(key=lambda mention: _span(mention, text) or (len(text), 0))
    for mention in mentions[part]:
        span = _span(mention, text)
        start, end = span or (0, 0)
        confidence = mention.get("confidence")
        yield models.Excerpt(
            **fields,
            start=start if span else None,
            end=end if span else None,
            before=ending(text[max(start - _AROUND - 1, 0) : start], _AROUND),
            mention=text[start:end],
            after=beginning(text[end : end + _AROUND + 1], _AROUND),
            confidence=confidence if isinstance(confidence, int | float) else None,
        )


def text_of(whole: findings.Whole) -> str:
    return str(whole.properties.get("text", ""))


def other_keys(whole: findings.Whole) -> dict[str, Any]:
    """As the input gave them, or as a user has set, added or removed them since."""
    properties = whole.properties
    ours = _OURS if properties.get("format") == 1 else (*_OURS, "collection")
    others = {
        key: value
        for key, value in properties.items()
        if key not in ours and not key.startswith("wikiweave_")
    }
    given = json.loads(properties.get("wikiweave_saved", "{}")).get("input", {})
    stored_as = {key: name for name, key in input_properties({key: key for key in given}).items()}
    keys = {}
    for key, value in given.items():
        present = others.pop(stored_as.get(key, ""), None)
        if key not in stored_as or present == to_property(value):
            keys[key] = value
        elif present is not None:
            keys[key] = plain(present)
    return keys | {key: plain(others[key]) for key in sorted(others)}


def mentions_of(whole: findings.Whole, names: Names) -> tuple[list[Mention], list[Mention]]:
    """As `link` gives them; and apart, those that a user's change left without a place."""
    text = text_of(whole)
    placed: list[Mention] = []
    unplaced: list[Mention] = []
    for properties, target in whole.mentions:
        mention = dict.fromkeys(("start", "end", "text")) | {
            key: _restored(value)
            for key, value in sorted(properties.items())
            if not key.startswith("wikiweave_")
        }
        if CORRECTED in properties:
            mention["corrections"] = properties[CORRECTED]
        if target and (named := names.found.get(target)):
            mention.setdefault("type", named.type)
            answer = {"concept": target, "title": names.title(target)}
            mention |= answer if named.known else {"cluster": target}
        if span := _span(properties, text):
            placed.append(mention | {"text": text[slice(*span)]})
        else:
            unplaced.append(mention)
    return sorted(placed, key=lambda mention: (mention["start"], -mention["end"])), unplaced


def _span(mention: Mapping[str, Any], text: str) -> tuple[int, int] | None:
    start, end = mention.get("start"), mention.get("end")
    if not (isinstance(start, int) and isinstance(end, int)):
        return None
    fits = 0 <= start < end <= min(len(text), start + LONGEST_MENTION)
    return (start, end) if fits and mention.get("text") in (None, text[start:end]) else None


def _restored(value: Any) -> Any:
    """An object, or a list that Neo4j cannot hold, was saved as JSON text."""
    if isinstance(value, str) and value.startswith(("{", "[")):
        try:
            original = json.loads(value)
        except (ValueError, RecursionError):
            return value
        return original if to_property(original) == value else value
    return plain(value)
