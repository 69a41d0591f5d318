"""Merge a job's result into a saved document, so that what a user changed there stays.

Each save leaves a record on the document of what it wrote. Whatever differs from that record at
the next save is the user's: a property, a mention that points elsewhere, a new or a missing one.
"""

import json
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import accumulate
from typing import Any

from wikiweave.cypher.queries.properties import to_properties
from wikiweave.cypher.queries.saved import CORRECTED, RENAMED, SavedDocument, SavedMention
from wikiweave.documents.model import Document, Mention

BLANK = (None, "")

_DOCUMENT_KEYS = {
    "id",
    "collection",
    "text",
    "language",
    "format",
    "input_keys",
    "wikiweave_key",
    "wikiweave_origin",
}
_MENTION_KEYS = ("type", "confidence")
OF_CORRECTED = {"start", "end", "text", *_MENTION_KEYS, CORRECTED, RENAMED}

Span = tuple[int, int]
Properties = dict[str, Any]
Answer = tuple[str, Properties]  # a mention's target, and its properties but for span and text


def other_keys(document: Document) -> dict[str, Any]:
    return {key: v for key, v in (document.model_extra or {}).items() if key != "collection"}


def input_properties(extra: Mapping[str, Any]) -> Properties:
    return to_properties(extra, _DOCUMENT_KEYS.__contains__)


class Revision:
    """A saved document, and what was last written to it."""

    def __init__(self, saved: SavedDocument, *, replace: bool = True) -> None:
        self._saved, self._replace = saved, replace
        self._text = saved.text
        self._mentions: dict[Span, list[SavedMention]] = defaultdict(list)
        for mention in map(_as_saved, saved.answers()):
            if mention.span:
                self._mentions[mention.span].append(mention)
        record = saved.record or self._assumed_record()
        self._input: dict[str, Any] = record["input"]
        self._language = record["language"]
        self._written: dict[Span, Answer] = {
            (start, end): (target, rest) for start, end, target, rest in record["mentions"]
        }
        self.given = input_properties(self._input)

    def _assumed_record(self) -> dict[str, Any]:
        """Format 1 cannot tell a corrected answer from an old one, so only `replace` drops it."""
        properties = self._saved.properties
        mentions = [
            [
                *span,
                mention.target,
                _present({"type": mention.target_type, "confidence": confidence}),
            ]
            for span, [mention, *_] in self._mentions.items()
            if self._replace and (confidence := mention.properties.get("confidence")) is not None
        ]
        given = {key: properties.get(key) for key in properties.get("input_keys", ())}
        return {"input": given, "language": properties.get("language"), "mentions": mentions}

    def clusters(self) -> dict[tuple[int, int, str], str]:
        """By a mention's start, end and text. One that a user moved does not take others along."""
        return {
            (*span, mention.properties.get("text", "")): mention.target
            for span, [mention, *_] in self._mentions.items()
            if mention.in_cluster and mention.target
            if not self._saved.record or self._points_as_written(span)
        }

    def is_touched(self) -> bool:
        """Whether deleting it would lose something of a user's."""
        properties = self._saved.properties
        others = {key: properties[key] for key in properties.keys() - _DOCUMENT_KEYS}
        untouched = sum(map(self._is_as_written, self._mentions))
        return (
            self._saved.attached
            or others != _present(self.given)
            or untouched < len(self._saved.answers())
            or self._has_notes_on_corrected()
        )

    def edits(self) -> Iterator[str]:
        """In words, the properties and mentions that are not as they were written."""
        properties = self._saved.properties
        written = _present(self.given | {"language": self._language})
        for key in sorted((properties.keys() - _DOCUMENT_KEYS) | written.keys()):
            if not key.startswith("wikiweave_") and properties.get(key) != written.get(key):
                yield f"the property {key}"
        for start, end in sorted(self._mentions.keys() | self._written.keys()):
            if not self._is_as_written((start, end)):
                yield f"the mention {self._text[start:end][:40]!r} at {start}"
        if self._has_notes_on_corrected():
            yield "a property of a corrected mention"
        if len(self._saved.answers()) > sum(map(len, self._mentions.values())):
            yield "a mention without a place"

    def can_become(self, text: str) -> bool:
        """Whether each mention that a user touched stands in the same place in that text."""
        touched = (span for span in self._mentions if not self._is_as_written(span))
        return all(self._fits(span, text) for span in (*touched, *self._saved.corrected))

    def row(self, document: Document, gone: Collection[str], counts: Counter[str]) -> Properties:
        """What `write_documents` takes. Mentions of the concepts that are `gone` are left out."""
        extra = other_keys(document)
        if not self._replace:
            filled = {
                key: v for key, v in extra.items() if v not in BLANK or key not in self._input
            }
            extra = self._input | filled
        given = input_properties(extra)
        properties = _changes(
            self.given | {"language": self._language},
            given | {"language": document.language},
            self._saved.properties,
        )
        answers = {(m.start, m.end): _answer(m) for m in document.mentions or ()}
        found = {span: answer for span, answer in answers.items() if answer[0] not in gone}
        counts["lost"] += len(answers) - len(found)
        added, changed, written = self._merge(document.text, found, counts)
        mentions = [[*span, *answer] for span, answer in sorted(written.items())]
        record = {"input": extra, "language": document.language, "mentions": mentions}
        properties |= {
            "text": document.text,
            "input_keys": [*given] or None,
            "wikiweave_saved": json.dumps(record, ensure_ascii=False, default=str),
        }
        return {
            "key": self._saved.key,
            "properties": properties,
            "added": added,
            "changed": {f"{start}-{end}": change for (start, end), change in changed.items()},
        }

    def _merge(
        self, text: str, answers: Mapping[Span, Answer], counts: Counter[str]
    ) -> tuple[list[Properties], dict[Span, Properties], dict[Span, Answer]]:
        """The mentions to add, those to change or remove, and the next record."""
        written = {span: old for span, old in self._written.items() if self._fits(span, text)}
        users = {span for span in (*self._mentions, *written) if not self._is_as_written(span)}
        users_spans, answered = _Cover(users), _Cover(answers)
        added, changed = [], {}
        for span in self._mentions.keys() - users:
            is_superseded = self._replace or answered.overlaps(span)
            if span not in answers and is_superseded:
                changed[span] = {"removed": True, "properties": {}}
                written.pop(span, None)

        for span, (target, properties) in answers.items():
            present = self._mentions.get(span, [])
            old = written[span][1] if span in written else {}
            properties = old | properties
            if [mention.target for mention in present] == [target] and span in written:
                update = _changes(old, properties, present[0].properties)
                changed[span] = {"removed": False, "properties": update}
                written[span] = target if span not in users else written[span][0], properties
            elif [mention.target for mention in present] == [target] and self._fits(span, text):
                if not self._saved.record:  # the linker agrees, so from now on it is on record
                    written[span] = target, _only(present[0].properties, _MENTION_KEYS)
            elif span in users or (not present and users_spans.overlaps(span)):
                counts["touched"] += 1
            else:
                if present:
                    changed[span] = {"removed": True, "properties": {}}
                place = _place(span, text)
                added.append({"target": target, "properties": properties | place})
                written[span] = target, properties
        return added, changed, written

    def _has_notes_on_corrected(self) -> bool:
        corrected = (m for m in self._saved.mentions if CORRECTED in m.properties)
        return any(mention.properties.keys() - OF_CORRECTED for mention in corrected)

    def _fits(self, span: Span, text: str) -> bool:
        return text[slice(*span)] == self._text[slice(*span)]

    def _points_as_written(self, span: Span) -> bool:
        mentions = self._mentions.get(span, ())
        if len(mentions) != 1 or span not in self._written:
            return False
        return self._written[span][0] in (mentions[0].target, *mentions[0].former_ids)

    def _is_as_written(self, span: Span) -> bool:
        if not self._points_as_written(span):
            return False
        expected = self._written[span][1] | _place(span, self._text)
        return self._mentions[span][0].properties == expected


class _Cover:
    """Some spans, which may overlap each other."""

    def __init__(self, spans: Iterable[Span]) -> None:
        ordered = sorted(spans)
        self._starts = [start for start, _ in ordered]
        self._reach = list(accumulate((end for _, end in ordered), max))

    def overlaps(self, span: Span) -> bool:
        start, end = span
        before = bisect_left(self._starts, end)
        return before > 0 and self._reach[before - 1] > start


def _as_saved(mention: SavedMention) -> SavedMention:
    """Without what loads and corrections have noted on it, which is no edit of a user's."""
    properties = dict(mention.properties)
    properties.pop(CORRECTED, None)
    before, after = properties.pop(RENAMED, (None, None))
    former = [before] if before and after == mention.target else []
    return mention._replace(properties=properties, former_ids=mention.former_ids + former)


def _answer(mention: Mention) -> Answer:
    properties = to_properties(mention.other_keys(), lambda key: False)
    properties |= {key: getattr(mention, key) for key in _MENTION_KEYS}
    return mention.concept or mention.cluster or "", _present(properties)


def _place(span: Span, text: str) -> Properties:
    start, end = span
    return {"start": start, "end": end, "text": text[start:end]}


def _changes(old: Properties, new: Properties, present: Properties) -> Properties:
    """The properties to set or remove: those that are still as they were written."""
    return {key: new.get(key) for key in old | new if present.get(key) == old.get(key)}


def _only(properties: Properties, keys: Iterable[str]) -> Properties:
    return _present({key: properties.get(key) for key in keys})


def _present(properties: Properties) -> Properties:
    return {key: value for key, value in properties.items() if value is not None}
