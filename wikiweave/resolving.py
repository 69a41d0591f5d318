"""Turn the titles and ids in gold, lists and reference KBs into the graph's concepts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries.titles import Titled, concepts_by_id, concepts_by_title
from wikiweave.documents.model import Document, Mention
from wikiweave.documents.references import read_address
from wikiweave.documents.tac.knowledge_base import read_entities
from wikiweave.errors import InputError
from wikiweave.linker.scoring.outcomes import is_link, label_of
from wikiweave.tasks import batched


class Resolver:
    """Knows the concepts that the given mentions' ids and titles can mean, redirects followed."""

    def __init__(self, graph: Graph, mentions: Iterable[Mention]) -> None:
        links = list(filter(is_link, mentions))
        self._ids = concepts_by_id(graph, (i for m in links for i in (m.concept, m.wikidata) if i))
        titles = (m.title for m in links if m.title and not self._by_id(m))
        self._titles = concepts_by_title(graph, titles)
        # Gold titles need not be in the text's language, but most are of one wiki.
        self._wikis = Counter(
            wiki for targets in self._titles.values() for wiki in {each.wiki for each in targets}
        )

    def __call__(self, mention: Mention) -> list[str]:
        """The likeliest first."""
        if concept := self._by_id(mention):
            return [concept]
        named = getattr(mention, "wiki", None)

        def rank(target: Titled) -> tuple[bool, int]:
            return target.wiki != named, -self._wikis[target.wiki]

        return [
            each.concept for each in sorted(self._titles.get(mention.title or "", ()), key=rank)
        ]

    def _by_id(self, mention: Mention) -> str | None:
        return self._ids.get(mention.concept or "") or self._ids.get(mention.wikidata or "")


def mentions_of(documents: Iterable[Document]) -> Iterator[Mention]:
    return (mention for document in documents for mention in document.mentions or ())


def resolve_gold(graph: Graph, gold: Sequence[Document]) -> tuple[list[Document], Counter[str]]:
    """The gold with `concept` set on all but NIL mentions; and what the graph lacks, left out."""
    concepts = Resolver(graph, mentions_of(gold))
    unresolved: Counter[str] = Counter()

    def resolve(document: Document) -> Iterator[Mention]:
        for mention in document.mentions or ():
            if (label := label_of(mention)) is None:
                yield mention
            elif found := concepts(mention):
                yield mention.model_copy(update={"concept": found[0]})
            else:
                unresolved[label] += 1

    return [d.model_copy(update={"mentions": list(resolve(d))}) for d in gold], unresolved


def resolve_entries(graph: Graph, entries: Iterable[str]) -> dict[str, str | None]:
    """The concept of each id, title or address."""
    mentions = {}
    for entry in entries:
        wiki, _, title = entry.partition(":")
        readings = [read_address(entry) or {"concept": entry, "title": entry}]
        if title and wiki.islower():  # like `de:Köln`
            readings.append({"wiki": wiki, "title": title})
        mentions[entry] = [Mention.model_validate({"start": 0, "end": 1} | r) for r in readings]
    concepts = Resolver(graph, (mention for each in mentions.values() for mention in each))
    return {
        entry: next((concept for mention in readings for concept in concepts(mention)), None)
        for entry, readings in mentions.items()
    }


def align_reference(graph: Graph, path: Path) -> tuple[dict[str, str], int]:
    """The id in TAC's reference KB for each concept that is in it; and the KB's size."""
    best: dict[str, tuple[bool, str]] = {}
    size = 0
    for entities in batched(read_entities(path), 20_000):
        size += len(entities)
        found = concepts_by_title(graph, (title for _, title in entities))
        for entity, title in entities:
            if title in found:
                target = min(found[title], key=lambda each: each.wiki != "en")
                # Where articles have since been merged, the one that kept its title stands for all.
                claim = target.redirected, entity
                best[target.concept] = min(claim, best.get(target.concept, claim))
    if not best:
        raise InputError(f"No entity of {path} is in the graph. Load the English Wikipedia.")
    return {concept: entity for concept, (_, entity) in best.items()}, size
