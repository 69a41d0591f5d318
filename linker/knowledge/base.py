"""The linker's view of one build: names and concepts, fetched in batches and kept."""

from base64 import b64decode
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.connection import Address, Graph
from wikiweave.cypher.layout import Build, Source, Statistic
from wikiweave.cypher.packing import NO_WORDS
from wikiweave.cypher.queries.linking import BuildReader
from wikiweave.cypher.queries.own import read_entities
from wikiweave.errors import StaleBuildError
from wikiweave.language.phrases import token_hashes
from wikiweave.linker.arrays import Arrays
from wikiweave.linker.knowledge.cache import cached_arrays
from wikiweave.linker.knowledge.concepts import TITLE, Concept, Name
from wikiweave.linker.knowledge.gazetteer import Gazetteer, Pages, derive_gazetteer
from wikiweave.linker.knowledge.hubs import Hubs, derive_hubs
from wikiweave.linker.knowledge.indexing import derive_name_index
from wikiweave.linker.knowledge.kinds import NO_KINDS, Kinds, derive_kinds
from wikiweave.linker.knowledge.name_index import NameIndex
from wikiweave.linker.knowledge.own import OwnEntities
from wikiweave.linker.knowledge.vocabulary import NO_VOCABULARY, Vocabulary, derive_vocabulary
from wikiweave.tasks import Progress, batched, silent

MOST_MEANINGS = 64
"""Of a name with more meanings, the titles and the most linked are kept."""

_LEAST_NAMES = 0.02
"""A language with less than this share of the largest one's names is there by stray links."""

_CACHE_BYTES = 256 << 20
_MOST_UNKNOWN = 20_000
_CACHE_FORMAT = 4


class Degrees(Protocol):
    def __getitem__(self, number: int, /) -> int:
        """How many articles link to the concept."""


class Lookup(Protocol):
    """Names and concepts: those of the graph, or what is left of them for a training article."""

    def names(self, keys: Iterable[str]) -> dict[str, list[Name]]: ...

    def concepts(self, numbers: Iterable[int], language: str) -> dict[int, Concept]: ...

    def has_text(self, language: str) -> bool: ...

    def kinds(self, language: str) -> Kinds: ...

    def degrees(self) -> Degrees: ...


class Knowledge:
    """Thread-safe. Sent to a worker, it becomes that process's own view of the same build."""

    def __init__(self, graph: Graph, build: Build, caches: Path, revision: str | None) -> None:
        self.graph = graph
        self.build = build
        self.revision = revision
        self.reader = BuildReader(graph, build.id)
        self._caches = caches
        self._names: dict[str, list[Name]] = {}
        self._unknown: set[str] = set()  # apart, as there is no end to them
        self._concepts: dict[str, dict[int, Concept]] = {}
        self._statistics: Arrays = {}
        self._vocabularies: dict[str, Vocabulary] = {}
        self._kinds: dict[str, Kinds] = {}
        self._held = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return shared_knowledge, (
            self.graph.address,
            self.build.model_dump_json(),
            self._caches,
            self.revision,
        )

    @cached_property
    def index(self) -> NameIndex:
        return self._index(self.reader.name_pages())

    def prepare(self, progress: Progress, *, tagging: bool = False) -> None:
        """Derive the indexes now, and say so: for a large graph they take minutes."""
        if tagging and "gazetteer" not in vars(self):
            self.gazetteer = self._gazetteer(progress)
        if "index" not in vars(self):
            self.index = self._index(self._reported(self.reader.name_pages(), progress))
        if "hubs" not in vars(self):
            self.hubs = self._hubs(progress)

    def _reported(self, pages: Pages, progress: Progress) -> Pages:
        done = 0
        for page in pages:
            done += len(page[0])
            progress("Indexing names", done, self.build.counts.get("Name"))
            yield page

    def _index(self, pages: Pages) -> NameIndex:
        return NameIndex(self.cached("names", lambda: derive_name_index(pages)))

    @cached_property
    def gazetteer(self) -> Gazetteer:
        return self._gazetteer(silent)

    def _gazetteer(self, progress: Progress) -> Gazetteer:
        languages = self.languages()
        pages = self._reported(self.reader.typed_name_pages(), progress)
        arrays = self.cached("gazetteer", lambda: derive_gazetteer(pages, languages, self._index))
        return Gazetteer(arrays, languages)

    @cached_property
    def own(self) -> OwnEntities | None:
        """The user's entities, if any. `names` lacks them, so that training never meets one."""
        if self.revision is None:
            return None
        stored = read_entities(self.graph)
        if (stored.build, stored.revision) != (self.build.id, self.revision):
            raise StaleBuildError(
                "The graph or your entities changed while this job was starting. Run it again."
            )
        return OwnEntities(self, stored) if stored.entities else None

    @cached_property
    def hubs(self) -> Hubs:
        return self._hubs(silent)

    def _hubs(self, progress: Progress) -> Hubs:
        def derive() -> Arrays:
            return derive_hubs(self.statistic(Statistic.DEGREES), self.reader.in_links, progress)

        return Hubs(**self.cached("hubs", derive))

    def degrees(self) -> Degrees:
        return self.statistic(Statistic.DEGREES).data

    def statistic(self, name: str) -> NDArray[np.uint32]:
        return self._values(name, lambda: {"values": self.reader.statistic(name)})

    def id_hashes(self, label: str) -> NDArray[np.uint64]:
        """By number, something that stands for a concept or category in every build."""

        def derive() -> Arrays:
            pages = self.reader.ids(label, self.build.counts.get(label, 0))
            return {"values": np.concatenate([token_hashes([]), *map(token_hashes, pages)])}

        return self._values(f"ids_{label}", derive)

    def vocabulary(self, language: str) -> Vocabulary:
        if not self.has_text(language):
            return NO_VOCABULARY
        if language not in self._vocabularies:
            name = Statistic.vocabulary(language)
            arrays = self.cached(name, lambda: derive_vocabulary(self.reader.statistic(name)))
            self._vocabularies[language] = Vocabulary(arrays)
        return self._vocabularies[language]

    def kinds(self, language: str) -> Kinds:
        def titled(numbers: list[int]) -> Iterator[tuple[str, str]]:
            for batch in batched(numbers, 5_000):
                for _, type_, title in self.reader.types(batch, language):
                    yield title, type_ or "other"

        def derive() -> Arrays:
            reader = self.reader
            ranks = [
                rank
                for kind in ("article", "namesake")
                for rank in reader.passage_ranks(kind, language)
            ]
            passages = (its for batch in batched(ranks, 500) for its in reader.passages(batch))
            return derive_kinds(passages, titled)

        if not self.has_text(language):
            return NO_KINDS
        if language not in self._kinds:
            self._kinds[language] = Kinds(self.cached(f"kinds_{language}", derive))
        return self._kinds[language]

    def has_text(self, language: str) -> bool:
        """Whether a wiki in the language is loaded, and not just names from a lexicon."""
        return any(wiki.language == language for wiki in self.build.wikis)

    def languages(self) -> list[str]:
        """Those with text first, then those with a lexicon or with many names."""
        return list(self._languages)

    @cached_property
    def _languages(self) -> list[str]:
        build = self.build
        lexicons = [pair.rpartition("-")[0] for pair in build.lexicons]
        least = _LEAST_NAMES * max(build.names.values(), default=0)
        named = [language for language, names in build.names.items() if names >= least]
        return list(dict.fromkeys([*(wiki.language for wiki in build.wikis), *lexicons, *named]))

    def url(self, wiki: str, title: str) -> str:
        bases = (loaded.url for loaded in self.build.wikis if loaded.wiki == wiki)
        base = next(bases, f"https://{wiki}.wikipedia.org/wiki/")
        return base + quote(title.replace(" ", "_"), safe=";@$!*(),/~:")

    def wikis(self, language: str) -> list[str]:
        """The prefixes under which a title in the language may stand, the main wiki first."""
        others = [wiki.wiki for wiki in self.build.wikis if wiki.language == language]
        return list(dict.fromkeys([language, *others]))

    def names(self, keys: Iterable[str]) -> dict[str, list[Name]]:
        """The names of each key, in all languages."""
        self._make_room()
        known, unknown, keys = self._names, self._unknown, list(keys)
        fetched: dict[str, list[Name]] = {
            key: [] for key in keys if key not in known and key not in unknown
        }
        for key, language, text, linked, found, rows in self.reader.names(sorted(fetched)):
            meanings = [(number, count, _flags(*sources)) for number, count, sources in rows]
            if len(meanings) > 1:
                meanings = sorted(meanings, key=_importance)[:MOST_MEANINGS]
            fetched[key].append(Name(language, text, linked, found, meanings))
            self._held += 500 + 100 * len(meanings)
        for key, names in fetched.items():
            if names:
                known[key] = sorted(names)
            else:
                unknown.add(key)
        return {key: known.get(key, []) for key in keys}

    def concepts(self, numbers: Iterable[int], language: str) -> dict[int, Concept]:
        """Concepts with their words in the language."""
        self._make_room()
        known, numbers = self._concepts.setdefault(language, {}), list(numbers)
        missing = sorted({number for number in numbers if number not in known})
        built = bisect_left(missing, self.build.counts.get("Concept", 0))
        if missing[built:] and self.own:
            known.update((c.number, c) for c in self.own.concepts(missing[built:], language))
        for row in self.reader.concepts(missing[:built], language):
            number, id_, name, kind, wikidata, titles, profile, words, is_retyped = row
            concept = Concept(
                number, id_, name, kind or "other", wikidata, titles or [],
                b64decode(profile), b64decode(words) if words else NO_WORDS, bool(is_retyped),
            )  # fmt: skip
            known[number] = concept
            self._held += 1000 + len(concept.profile) + len(concept.words)
        return {number: known[number] for number in numbers}

    def numbers(self, ids: Iterable[str]) -> frozenset[int]:
        ids, own = list(ids), self.own.numbers if self.own else {}
        numbers = self.reader.numbers(ids) | {id_: own[id_] for id_ in ids if id_ in own}
        return frozenset(numbers.values())

    def _make_room(self) -> None:
        # New dictionaries, so that a thread in the middle of a look-up keeps its own.
        if len(self._unknown) > _MOST_UNKNOWN:
            self._unknown = set()
        if self._held > _CACHE_BYTES:
            self._names, self._concepts, self._held = {}, {}, 0

    def _values(self, name: str, derive: Callable[[], Arrays]) -> NDArray[Any]:
        if name not in self._statistics:
            self._statistics[name] = self.cached(name, derive)["values"]
        return self._statistics[name]

    def cached(self, name: str, derive: Callable[[], Arrays]) -> Arrays:
        """Arrays that only this build decides, kept on disk."""
        return cached_arrays(self._caches / self.build.id / f"{name}-{_CACHE_FORMAT}", derive)


@cache
def _flags(*sources: str) -> int:
    return sum(int(Source[source.upper()]) for source in sources)


def _importance(meaning: tuple[int, int, int]) -> tuple[float, int]:
    number, count, sources = meaning
    return -count - 1.5 * (sources & TITLE), number


@lru_cache(1)
def shared_knowledge(address: Address, build: str, caches: Path, revision: str | None) -> Knowledge:
    """The one view that all tasks of a worker process use."""
    return Knowledge(Graph(address), Build.model_validate_json(build), caches, revision)
