"""Documents that share a name, with its meanings hidden: NIL mentions with known clusters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from wikiweave.cypher.layout import RED_LINK, Header, Passage, Section
from wikiweave.documents.model import Document, Mention
from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import contains
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.passes import rank
from wikiweave.linker.results import Linked
from wikiweave.linker.training.held_out import HeldOut
from wikiweave.tasks import batched

_MOST_LANGUAGES = 2


class Use(NamedTuple):
    """A passage about one link."""

    rank: int
    language: str
    source: int
    entity: int | str  # a concept's number, or a red link's title


class Namesakes(NamedTuple):
    key: str
    uses: list[Use]
    meanings: frozenset[int]  # to hide, also those whose uses were left out as doubtful


class Hidden(NamedTuple):
    """A name's documents, linked to a graph that has neither them nor what the name means."""

    documents: list[Linked]  # each with one mention
    entities: list[int | str]
    concepts: frozenset[int]


def namesakes(knowledge: Knowledge, kind: str, language: str | None) -> list[Namesakes]:
    """The names of the `namesake` or `red` passages, in a fixed random order."""
    reader, build = knowledge.reader, knowledge.build
    loaded = sorted({wiki.language for wiki in build.wikis})
    largest = sorted(loaded, key=lambda each: -build.names.get(each, 0))[:_MOST_LANGUAGES]
    uses: defaultdict[str, dict[int, Use]] = defaultdict(dict)
    for each in [language] if language else largest:
        for ranks in batched(reader.passage_ranks(kind, each), 1_000):
            for number, passage in zip(ranks, reader.passages(ranks), strict=True):
                start, end, target, title = passage.links[passage.focus or 0]
                use = Use(number, each, passage.concept, title if target == RED_LINK else target)
                uses[name_key(passage.text[start:end])].setdefault(passage.concept, use)
    return [
        Namesakes(key, found, frozenset(u.entity for u in found if isinstance(u.entity, int)))
        for key in sorted(uses, key=lambda key: (crc32(key.encode()), key))
        for found in [sorted(uses[key].values())]
    ]


def ambiguous(
    knowledge: Knowledge, names: Iterable[Namesakes], *, certified: bool = False
) -> Iterator[Namesakes]:
    """The names with several meanings that are different things, and only those uses.

    A partial wiki lacks redirects, so there `Boston, MA` is a concept beside `Boston (MA)`. Titles
    alone sort this out: see `_is_qualified` and, for the `certified`, `_is_translated`.
    """
    partial = any(wiki.partial for wiki in knowledge.build.wikis)
    is_apart = _is_translated if certified else _is_qualified
    for batch in batched(names, 50):
        language = batch[0].uses[0].language
        concepts = knowledge.concepts({n for name in batch for n in name.meanings}, language)
        for name in batch:
            kept = name.meanings
            if partial:
                meanings = (concepts[number] for number in sorted(kept))
                kept = _distinct([each for each in meanings if is_apart(name.key, each)])
            if len(kept) > 1:
                yield name._replace(uses=[use for use in name.uses if use.entity in kept])


def _is_qualified(key: str, concept: Concept) -> bool:
    name, qualifier = _parts(concept.name)
    return name == key and bool(qualifier)


def _is_translated(key: str, concept: Concept) -> bool:
    """Lexicons and language links name pages, never redirects.

    A bare title without an article may be a disambiguation page.
    """
    name, qualifier = _parts(concept.name)
    is_page = bool(qualifier or concept.header()[Header.ARTICLES])
    return name == key and is_page and len(concept.titles_by_wiki()) > 1


def _parts(title: str) -> tuple[str, str]:
    name, _, qualifier = title.replace(", ", "(").partition("(")
    return name_key(name), name_key(qualifier)


def _distinct(meanings: list[Concept]) -> frozenset[int]:
    """Of those that share a title or have like qualifiers, the most linked."""
    kept: list[Concept] = []
    for concept in sorted(meanings, key=lambda concept: -concept.header()[Header.IN_DEGREE]):
        if not any(
            set(concept.titles) & set(other.titles)
            or _alike(_parts(concept.name)[1], _parts(other.name)[1])
            for other in kept
        ):
            kept.append(concept)
    return frozenset(concept.number for concept in kept)


def _alike(one: str, other: str) -> bool:
    """Whether two qualifiers share a word or a stem, or one may abbreviate the other."""
    short, long = sorted((one, other), key=len)
    if len(short.replace(" ", "")) <= 4 and short[:1] == long[:1]:
        return True
    return any(a[:5] == b[:5] for a in one.split() for b in other.split())


def hide(knowledge: Knowledge, model: Model | None, name: Namesakes) -> Hidden:
    """Without a model, a passage's own links stand for its concepts, at a tenth of the cost."""
    passages = knowledge.reader.passages([use.rank for use in name.uses])
    hidden = _attested_only_by(knowledge, passages, name.meanings | {u.source for u in name.uses})
    documents = []
    for passage in passages:
        text, language = passage.text, passage.language
        start, end, meaning, _ = passage.links[passage.focus or 0]
        mention = Mention(start=start, end=end, text=text[start:end], confidence=1.0)
        if model:
            context = _context(knowledge, model, passage, hidden)
            if meaning != RED_LINK:
                mention.type = knowledge.concepts([meaning], language)[meaning].type
        else:
            links = (link for link in passage.links if link[2] != RED_LINK)
            context = [(a, b, target, 1.0) for a, b, target, _ in links if target not in hidden]
        documents.append(
            Linked(Document(text=text, language=language, mentions=[mention]), context)
        )
    return Hidden(documents, [use.entity for use in name.uses], hidden)


def _context(
    knowledge: Knowledge, model: Model, passage: Passage, hidden: frozenset[int]
) -> list[tuple[int, int, int, float]]:
    generator = CandidateGenerator(knowledge, HeldOut(knowledge, passage, hidden), model.method)
    (table,) = generator.marked_up([Excerpt(passage.text, passage.language, ())])
    return rank(table, model, model.method).contexts()[0]


def _attested_only_by(
    knowledge: Knowledge, passages: Sequence[Passage], hidden: frozenset[int]
) -> frozenset[int]:
    """The hidden concepts, and the link targets that the graph would lack without them."""
    numbers, lost = np.array(sorted(hidden)), set(hidden)
    for language in {passage.language for passage in passages}:
        targets = {link[2] for p in passages if p.language == language for link in p.links}
        for number, concept in knowledge.concepts(targets - {RED_LINK}, language).items():
            header = concept.header()
            if not header[Header.ARTICLES] and header[Header.REFERRERS] <= len(hidden):
                referrers = contains(numbers, concept.sections()[Section.IN_LINKS]).sum()
                if header[Header.REFERRERS] <= referrers:
                    lost.add(number)
    return frozenset(lost)
