"""Documents that share a name, with the things it means hidden: NIL mentions with known clusters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from os.path import commonprefix
from typing import NamedTuple
from zlib import crc32

import numpy as np

from wikiweave.cypher.layout import RED_LINK, Header, Passage, Section
from wikiweave.documents.model import Document, Mention
from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import contains
from wikiweave.linker.concepts import Concept
from wikiweave.linker.excerpts import Excerpt
from wikiweave.linker.knowledge import Knowledge
from wikiweave.linker.model import Model
from wikiweave.linker.pipeline import LEAST_WEIGHT
from wikiweave.linker.ranking import rank
from wikiweave.linker.results import Linked
from wikiweave.linker.scene import MOST_OCCURRENCES, Stager
from wikiweave.linker.spotting import known_ngrams
from wikiweave.linker.terms import LongerForms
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


def ambiguous(knowledge: Knowledge, names: Iterable[Namesakes]) -> Iterator[Namesakes]:
    """The names with several meanings that are surely different things, and only those uses."""
    partial = any(wiki.partial for wiki in knowledge.build.wikis)
    for batch in batched(names, 50):
        language = batch[0].uses[0].language
        concepts = knowledge.concepts({n for name in batch for n in name.meanings}, language)
        for name in batch:
            kept = name.meanings
            if partial:
                kept = _distinct(name.key, [concepts[number] for number in sorted(kept)])
            if len(kept) > 1:
                yield name._replace(uses=[use for use in name.uses if use.entity in kept])


def _distinct(key: str, meanings: list[Concept]) -> frozenset[int]:
    """A partial wiki lacks redirects, so there `Boston, MA` is a concept beside `Boston (MA)`.

    Titles alone decide: each must add a qualifier to the name, and no two qualifiers may be alike.
    """
    kept: dict[int, list[str]] = {}
    for concept in sorted(meanings, key=lambda concept: -concept.header()[Header.IN_DEGREE]):
        qualifiers = [
            name_key(qualifier)
            for title in concept.titles_by_wiki().values()
            for name, _, qualifier in [title.replace(", ", "(").partition("(")]
            if qualifier and name_key(name) == key
        ]
        others = [other for theirs in kept.values() for other in theirs]
        if qualifiers and not any(_alike(own, other) for own in qualifiers for other in others):
            kept[concept.number] = qualifiers
    return frozenset(kept)


def _alike(one: str, other: str) -> bool:
    """Whether two qualifiers share a word or a stem, or one may abbreviate the other."""
    short, long = sorted((one, other), key=len)
    if len(short.replace(" ", "")) <= 4 and short[:1] == long[:1]:
        return True
    return any(a == b or len(commonprefix((a, b))) > 4 for a in one.split() for b in other.split())


def hide(knowledge: Knowledge, model: Model, name: Namesakes) -> Hidden:
    passages = knowledge.reader.passages([use.rank for use in name.uses])
    excerpts = [Excerpt(passage.text, passage.language, ()) for passage in passages]
    # One query for all passages, in place of one for each.
    knowledge.names({n.key for each in excerpts for n in known_ngrams(each, knowledge.index)})
    hidden = _attested_only_by(knowledge, passages, name.meanings | {u.source for u in name.uses})
    documents = []
    for passage, excerpt in zip(passages, excerpts, strict=True):
        stager = Stager(knowledge, HeldOut(knowledge, passage, hidden), model.method)
        ranking = rank(stager.scenes([(excerpt, LongerForms())])[0], model, model.method)
        scene = ranking.scene
        context = [
            (start, end, scene.concept(row).number, float(ranking.weights[row]))
            for row in np.flatnonzero(ranking.weights >= LEAST_WEIGHT).tolist()
            for start, end in scene.terms[scene.term_of[row]].spans[:MOST_OCCURRENCES]
        ]
        start, end, _, _ = passage.links[passage.focus or 0]
        (kind,) = model.typer.predict(passage.text, passage.language, [(start, end)])
        mention = Mention(
            start=start, end=end, text=passage.text[start:end], type=kind, confidence=1.0
        )
        document = Document(text=passage.text, language=passage.language, mentions=[mention])
        documents.append(Linked(document, context))
    return Hidden(documents, [use.entity for use in name.uses], hidden)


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
