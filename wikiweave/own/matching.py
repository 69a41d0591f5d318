"""Which saved document, if any, each document of a job is."""

import json
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count
from typing import Any, NamedTuple

from xxhash import xxh3_128_digest, xxh3_128_hexdigest

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import saved
from wikiweave.cypher.queries.saved import DEFAULT_COLLECTION
from wikiweave.documents.model import Document
from wikiweave.errors import LimitError
from wikiweave.own.options import LONGEST_COLLECTION
from wikiweave.own.revisions import BLANK, Revision, input_properties, other_keys
from wikiweave.tasks import batched

LONGEST_ID = 1_000

_BATCH = 200

Name = tuple[str, str]  # a collection and an id


class _Saved(NamedTuple):
    key: str
    given: dict[str, Any]  # the properties that came from the input


def name_of(document: Document) -> Name:
    """A document without an id gets a hash of its text and its other scalar keys."""
    collection = document.collection or DEFAULT_COLLECTION
    id_ = str(document.id)
    if document.id in BLANK:
        extra = other_keys(document).items()
        scalars = {key: value for key, value in extra if not isinstance(value, list | dict)}
        content = json.dumps([document.text, input_properties(scalars)], sort_keys=True)
        id_ = xxh3_128_hexdigest(content.encode())
    for what, name, longest in (
        ("id", id_, LONGEST_ID),
        ("collection", collection, LONGEST_COLLECTION),
    ):
        if len(name) > longest:
            raise LimitError(
                f"The document {what} {name[:40]!r}… has over {longest:,} characters, so nothing "
                "was saved. Shorten it."
            )
    return collection, id_


class Matcher:
    """Two are one if collection, id and text are equal, and no key of the input contradicts it.

    A saved document is matched once, so a row that a file has twice is saved twice, and no more.
    """

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._asked: set[Name] = set()
        self._unmatched: dict[Name, dict[bytes, list[_Saved]]] = {}  # by a hash of the text
        self._new: dict[int, Name] = {}  # by their place in the job
        self.keys: list[str] = []  # of the job's documents, in order
        self.counts: Counter[str] = Counter()

    def match(self, batch: list[Document]) -> None:
        names = list(map(name_of, batch))
        for found in saved.read_documents(self._graph, set(names) - self._asked):
            name = found.properties["collection"], found.properties["id"]
            texts = self._unmatched.setdefault(name, defaultdict(list))
            texts[_digest(found.properties.get("text"))].append(
                _Saved(found.key, Revision(found).given)
            )
        self._asked.update(names)
        for name, document in zip(names, batch, strict=True):
            if (key := self._take(name, document)) is None:
                key = str(uuid.uuid4())
                if name in self._unmatched:
                    self._new[len(self.keys)] = name
            self.keys.append(key)

    def beside_others(self) -> int:
        """How many new documents have the id of a saved one that the job does not have."""
        return sum(any(self._unmatched[name].values()) for name in self._new.values())

    def replace(self, batches: Iterable[list[Document]]) -> list[str]:
        """Let new documents take the nodes saved with their ids; return the keys of the rest.

        A node stays as it is if that would lose something that a user added.
        """
        left, places = [], count()
        for batch in batches:
            offers = [
                (place, document.text, key)
                for document, place in zip(batch, places, strict=False)
                if place in self._new and (key := self._take_any(self._new[place], document))
            ]
            found = saved.documents_by_key(self._graph, (key for *_, key in offers))
            for place, text, key in offers:
                if Revision(found[key]).can_become(text):
                    self.keys[place] = key
                    self.counts["replaced"] += 1
                else:
                    left.append(key)
        for texts in self._unmatched.values():
            left += (each.key for same in texts.values() for each in same)
        untouched = [
            key
            for keys in batched(left, _BATCH)
            for key, document in saved.documents_by_key(self._graph, keys).items()
            if not Revision(document).is_touched()
        ]
        self.counts.update(replaced=len(untouched), spared=len(left) - len(untouched))
        return untouched

    def _take_any(self, name: Name, document: Document) -> str | None:
        """One with the same text comes first, as its mentions still fit."""
        texts = self._unmatched[name]
        same = texts.get(_digest(document.text)) or next(filter(None, texts.values()), None)
        return same.pop().key if same else None

    def _take(self, name: Name, document: Document) -> str | None:
        same_text = self._unmatched.get(name, {}).get(_digest(document.text))
        if not same_text:
            return None
        given = input_properties(other_keys(document))
        found = next((each for each in same_text if each.given == given), None)
        found = found or next((each for each in same_text if _agree(each.given, given)), None)
        if found is None:
            return None
        same_text.remove(found)
        return found.key


def _agree(first: dict[str, Any], second: dict[str, Any]) -> bool:
    pairs = ((first[key], second[key]) for key in first.keys() & second.keys())
    return all(one == other or one in BLANK or other in BLANK for one, other in pairs)


def _digest(text: object) -> bytes:
    return xxh3_128_digest(str(text).encode())
