"""What to export, as the command and Python both ask for it."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, TypeAlias

from wikiweave.documents.jsonl import to_document
from wikiweave.documents.model import ENTITY_TYPES, Document
from wikiweave.errors import NotFoundError, UsageError
from wikiweave.export import mentions, parts, results
from wikiweave.export.formats import Network
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.options import check_choice
from wikiweave.own.findings.documents import Documents

Source: TypeAlias = str | os.PathLike[str] | Document | Mapping[str, Any]

MOST_NODES = 100_000


@dataclass(frozen=True, kw_only=True)
class Request:
    around: str | None = None
    hops: int | None = None
    category: str | None = None
    depth: int | None = None
    mentions: bool | Source | Iterable[Source] = False  # True for the saved documents
    collection: str | None = None
    types: Collection[str] = ()
    encoding: str | None = None
    limit: int = 5_000
    language: str | None = None

    def __post_init__(self) -> None:
        chosen = {
            "around": self.around is not None,
            "category": self.category is not None,
            "mentions": self.mentions is not False,
        }
        if sum(chosen.values()) != 1:
            raise UsageError("Choose what to export, by one of around, category and mentions.")
        for option, given, part in (
            ("hops", self.hops is not None, "around"),
            ("depth", self.depth is not None, "category"),
            ("type", self.types, "mentions"),
        ):
            if given and not chosen[part]:
                raise UsageError(f"{option} goes only with {part}. Leave it out.")
        if self.collection is not None and self.mentions is not True:
            raise UsageError("collection goes only with the mentions of saved documents.")
        if self.hops is not None and self.hops < 1:
            raise UsageError(f"hops cannot be {self.hops}. Give 1 or more.")
        if self.depth is not None and self.depth < 0:
            raise UsageError(f"depth cannot be {self.depth}. Give 0 or more.")
        if not 1 <= self.limit <= MOST_NODES:
            raise UsageError(f"limit cannot be {self.limit}. Give 1 to {MOST_NODES:,}.")
        if isinstance(self.types, str):
            object.__setattr__(self, "types", [self.types])
        check_choice("type", frozenset(self.types), ENTITY_TYPES)

    def network(
        self, knowledge: Knowledge, saved: Documents, notify: Callable[[str], None]
    ) -> Network:
        limit, language = self.limit, self.language
        found: Network
        if self.around is not None:
            found = parts.surroundings(knowledge, self.around, self.hops or 1, limit, language)
        elif self.category is not None:
            found = parts.tree(knowledge, self.category, self.depth, limit, language)
        else:
            found = self._of_mentions(knowledge, saved)
        if not found.graph["complete"]:
            notify(
                f"This is only a part, of {len(found):,} nodes and {found.number_of_edges():,} "
                f"edges. Ask for less, or raise the limit, which goes up to {MOST_NODES:,} nodes."
            )
        return found

    def _of_mentions(self, knowledge: Knowledge, saved: Documents) -> Network:
        if isinstance(self.mentions, bool):
            selection, names = saved.view(collection=self.collection).selection, None
            if not len(selection.rows):
                raise NotFoundError(
                    "No documents are saved. Run `wikiweave link --save`, or name a job's output."
                )
        else:
            documents = self._documents(knowledge, self.mentions)
            selection, names = mentions.counted(knowledge.graph, documents)
        return mentions.network(knowledge, selection, names, self.types, self.limit, self.language)

    def _documents(
        self, knowledge: Knowledge, given: Source | Iterable[Source]
    ) -> Iterable[list[results.Mentioned]]:
        def read(source: Source) -> Iterable[list[results.Mentioned]]:
            if isinstance(source, str | os.PathLike):
                return results.in_file(knowledge.graph, Path(source), self.encoding)
            if not isinstance(source, Document):
                source = to_document(dict(source), "The document")
            return results.in_documents(knowledge.graph, [source], "mentions")

        if isinstance(given, str | os.PathLike | Document | Mapping):
            return read(given)
        return chain.from_iterable(map(read, given))
