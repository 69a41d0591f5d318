"""Which saved document, if any, each document of a job is."""

import json
import os
import uuid
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from xxhash import xxh3_128_digest, xxh3_128_hexdigest

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import saved
from wikiweave.cypher.queries.saved import DEFAULT_COLLECTION, SavedDocument
from wikiweave.documents.model import Document
from wikiweave.errors import LimitError
from wikiweave.own.options import LONGEST_COLLECTION
from wikiweave.own.revisions import BLANK, Revision, input_properties, other_keys
from wikiweave.tasks import batched

LONGEST_ID = 1_000

_BATCH = 200

Name = tuple[str, str]  # a collection and an id
_Keys = frozenset[str]


class _Saved(NamedTuple):
    key: str
    id: str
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


def origin_of(document: Document, files: Collection[Path]) -> str | None:
    """What stays when the id changes: a text file's real path, or the text of a row without id."""
    if document.id in BLANK:
        return f"text {document.text[:100]}{document.text[-100:]}"
    path = Path(str(document.id))
    if files and any(each in files for each in (path, *path.parents)) and Path(path).is_file():
        return f"file {xxh3_128_hexdigest(os.fsencode(path.resolve()))}"
    return None


class _Kin:
    """The saved documents of one origin. Thousands of rows may have one text, so it has indexes."""

    def __init__(self) -> None:
        self._members: list[tuple[Name, bytes, dict[str, Any]]] = []
        self._indexes: dict[_Keys, dict[_Keys, dict[str, list[Name]]]] = {}

    def add(self, name: Name, document: SavedDocument) -> None:
        self._members.append((name, _digest(document.text), _filled(Revision(document).given)))

    def names(self) -> list[Name]:
        return [name for name, *_ in self._members]

    def like(self, document: Document) -> Iterator[Name]:
        """Those with its text, and its values under the keys that both have. Each comes once."""
        given = _filled(input_properties(other_keys(document)))
        if (keys := frozenset(given)) not in self._indexes:
            self._indexes[keys] = defaultdict(lambda: defaultdict(list))
            for name, digest, theirs in self._members:
                shared = keys.intersection(theirs)
                self._indexes[keys][shared][_signature(digest, theirs, shared)].append(name)
        for shared in sorted(self._indexes[keys], key=len, reverse=True):
            names = self._indexes[keys][shared][_signature(_digest(document.text), given, shared)]
            while names:
                yield names.pop()


def _filled(given: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in given.items() if value not in BLANK}


def _signature(digest: bytes, given: dict[str, Any], keys: _Keys) -> str:
    return repr((digest, [given[key] for key in sorted(keys)]))


class Matcher:
    """Two are one if collection, id and text are equal, and no key of the input contradicts it.

    The same origin stands in for the same id.
    A saved document is matched once, so a row that a file has twice is saved twice, and no more.
    """

    def __init__(self, graph: Graph, files: Iterable[Path] = ()) -> None:
        self._graph, self._files = graph, frozenset(files)
        self._known: set[str] = set()  # the keys of the saved documents that were read
        self._kin: dict[tuple[str, str], _Kin] = {}  # by collection and origin
        self._asked: set[Name] = set()
        self._unmatched: dict[Name, dict[bytes, list[_Saved]]] = {}  # by a hash of the text
        self._new: dict[int, Name] = {}  # by their place in the job
        self.keys: list[str] = []  # of the job's documents, in order
        self.ids: dict[str, str] = {}  # by key, of the saved documents that were matched
        self.counts: Counter[str] = Counter()

    def match(self, batch: list[Document]) -> None:
        names = list(map(name_of, batch))
        for found in saved.read_documents(self._graph, set(names) - self._asked):
            self._note(found)
        self._asked.update(names)
        for name, document, kin in zip(names, batch, self._kin_of(batch), strict=True):
            keys = (self._take(each, document) for each in chain([name], kin.like(document)))
            if (key := next(filter(None, keys), None)) is None:
                key = str(uuid.uuid4())
                # A file has versions under any spelling. Rows with one text are just other rows.
                versions = [name] if document.id in BLANK else [name, *kin.names()]
                if version := next((each for each in versions if each in self._unmatched), None):
                    self._new[len(self.keys)] = version
            self.keys.append(key)

    def origin(self, document: Document) -> str | None:
        return origin_of(document, self._files)

    def _kin_of(self, batch: list[Document]) -> list[_Kin]:
        origins = [(d.collection or DEFAULT_COLLECTION, self.origin(d) or "") for d in batch]
        new = {origin for origin in origins if origin[1]} - self._kin.keys()
        for found in saved.documents_from(self._graph, new) if new else ():
            origin = found.properties["collection"], found.properties["wikiweave_origin"]
            self._kin.setdefault(origin, _Kin()).add(self._note(found), found)
        return [self._kin.get(origin) or _Kin() for origin in origins]

    def _note(self, found: SavedDocument) -> Name:
        name = found.properties["collection"], found.properties["id"]
        if found.key not in self._known:
            self._known.add(found.key)
            texts = self._unmatched.setdefault(name, defaultdict(list))
            texts[_digest(found.text)].append(_Saved(found.key, name[1], Revision(found).given))
        return name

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
        for name in self._unmatched.keys() & {*self._asked, *self._new.values()}:
            left += (each.key for same in self._unmatched[name].values() for each in same)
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
        return self._matched(same.pop()) if same else None

    def _matched(self, document: _Saved) -> str:
        self.ids[document.key] = document.id
        return document.key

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
        return self._matched(found)


def _agree(first: dict[str, Any], second: dict[str, Any]) -> bool:
    pairs = ((first[key], second[key]) for key in first.keys() & second.keys())
    return all(one == other or one in BLANK or other in BLANK for one, other in pairs)


def _digest(text: object) -> bytes:
    return xxh3_128_digest(str(text).encode())
