"""Candidate tables with right answers, from the graph's own passages or from labelled documents."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.layout import RED_LINK, Header, Passage, Source
from wikiweave.linker.arrays import Flags, Floats, Ints, reduce_runs
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.base import Knowledge, Lookup
from wikiweave.linker.mentions.excerpts import split
from wikiweave.linker.mentions.terms import LongerForms
from wikiweave.linker.methods import Method
from wikiweave.linker.ranking.features.lexical import is_established
from wikiweave.linker.training import augmentation
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.held_out import HeldOut, NamesOnly

NIL = RED_LINK

_ESTABLISHED_WEIGHT = 4
_WHOLE_SHARE = 0.4
_NAMES_ONLY_SHARE = 0.12
_VARIED_SHARE = 0.3
_LEAST_NIL_SHARE = 0.15
"""A whole Wikipedia has few red links, so some concepts are hidden to make up this share."""


class Example(NamedTuple):
    table: CandidateTable
    answers: Ints  # a concept's number or NIL, for each term to link
    origin: int  # examples of one text share it, and so stay in one fold
    trusted: Flags  # the answers to learn from


def right_rows(table: CandidateTable, answers: Ints) -> Flags:
    """Over the rows of the terms to link."""
    rows = slice(table.query_rows)
    right: Flags = table.vectors.numbers[table.concept_of[rows]] == answers[table.term_of[rows]]
    return right


def likely_redirects(table: CandidateTable, answers: Ints) -> Flags:
    """The terms whose answer is probably the title of a redirect that a partial wiki lacks.

    Its link is not piped, while other editors pipe that name to a better attested concept. Or it
    is the only trace of a title that a known one all but equals. Editors link such titles, but
    users do not mean them.
    """
    rows, offsets = slice(table.query_rows), table.offsets[: table.queries + 1]
    evidence, right = table.evidence[rows], right_rows(table, answers)
    established = is_established(table)[rows]
    degrees = table.vectors.headers[table.concept_of[rows], Header.IN_DEGREE]

    def best(values: NDArray[Any]) -> Floats:
        """Of each term's rows."""
        return reduce_runs(np.maximum, values.astype(np.float32), offsets)

    is_title = (evidence[:, Evidence.SOURCES].astype(np.int64) & Source.TITLE) > 0
    unpiped = best(right & is_title & ~established) > 0

    is_rival = ~right & (evidence[:, Evidence.VARIANT_COUNT] > 0)
    standing = degrees * np.where(established, _ESTABLISHED_WEIGHT, 1)
    outdone = best(is_rival * standing) > best(right * degrees)

    is_alike = (evidence[:, Evidence.COVERAGE] > 0.95) & (evidence[:, Evidence.SIMILARITY] > 0.8)
    only_trace = (answers == NIL) & (best(is_alike) > 0) & (not table.has_text)
    redirects: Flags = (unpiped & outdone) | only_trace
    return redirects


class Batch(Protocol):
    """A share of the training material that can be sent to a worker."""

    def examples(self, knowledge: Knowledge, method: Method) -> Iterable[Example]: ...


@dataclass(frozen=True)
class PassageBatch:
    ranks: Sequence[int]
    seed: int

    def examples(self, knowledge: Knowledge, method: Method) -> Iterator[Example]:
        passages = knowledge.reader.passages(self.ranks)
        for rank, passage in zip(sorted(self.ranks), passages, strict=True):
            if passage.links:
                random = Random(f"{self.seed} {rank}")
                for lookup, texts, doubted in _readings(knowledge, passage, method, random):
                    generator = CandidateGenerator(knowledge, lookup, method)
                    for example in _examples(generator, texts, passage.language, rank):
                        if doubted:
                            example.trusted[likely_redirects(example.table, example.answers)] = (
                                False
                            )
                        yield example


@dataclass(frozen=True)
class DocumentBatch:
    documents: Sequence[tuple[int, str, Labelled]]  # an ordinal, a language, the text

    def examples(self, knowledge: Knowledge, method: Method) -> Iterator[Example]:
        generator = CandidateGenerator(knowledge, knowledge, method)
        for ordinal, language, labelled in self.documents:
            yield from _examples(generator, [labelled], language, ordinal)


def _readings(
    knowledge: Knowledge, passage: Passage, method: Method, random: Random
) -> Iterator[tuple[Lookup, list[Labelled], bool]]:
    """The graph that a passage sees, the forms that it takes, and whether to doubt its links."""
    held_out = HeldOut(knowledge, passage)
    whole = Labelled(
        passage.text, [link[:3] for link in passage.links if link[2] != passage.concept]
    )
    if not whole.links:
        return
    targets = [target for _, _, target in whole.links]
    partial = any(wiki.partial for wiki in knowledge.build.wikis if wiki.wiki == passage.wiki)
    if not partial:
        lacking = _LEAST_NIL_SHARE - np.mean([target in held_out.vanished for target in targets])
        held_out.vanished.update([target for target in targets if random.random() < lacking])

    def answered(labelled: Labelled) -> Labelled:
        links = [(a, b, NIL if to in held_out.vanished else to) for a, b, to in labelled.links]
        return labelled._replace(links=links)

    if not method.augmented:
        yield held_out, [answered(whole)], False
        return
    types = {number: concept.type for number, concept in held_out.targets.items()}
    whole = augmentation.with_later_mentions(whole, passage.language, types)
    vocabulary = whole.text.split()

    def vary(name: str, target: int) -> str:
        if random.random() > _VARIED_SHARE:
            return name
        return augmentation.varied(
            name, types.get(target, "other"), random.choice(vocabulary), random
        )

    def inflect(name: str, target: int) -> str:
        return augmentation.inflected(name, random) if random.random() < _VARIED_SHARE else name

    form = random.random()
    if form < _NAMES_ONLY_SHARE:
        inflected = augmentation.renamed(whole, inflect)
        yield NamesOnly(held_out, passage.language), [answered(inflected)], partial
    elif form < _NAMES_ONLY_SHARE + _WHOLE_SHARE:
        yield held_out, [answered(whole)], False
    else:
        texts = [augmentation.sentences_around_a_link(whole, 2500, random)]
        for length in (80, 150, 300, 700):
            short = augmentation.renamed(
                augmentation.sentences_around_a_link(whole, length, random), vary
            )
            texts.append(augmentation.lower_cased(short) if random.random() < 0.25 else short)
        yield held_out, list(map(answered, texts)), partial


def _examples(
    generator: CandidateGenerator, texts: list[Labelled], language: str, origin: int
) -> Iterator[Example]:
    excerpts, longer_forms, answers = [], [], []
    for text, links in texts:
        targets, forms = {(start, end): target for start, end, target in links}, LongerForms()
        for excerpt in split(text, language, list(targets)):
            excerpts.append(excerpt)
            longer_forms.append(forms)
            answers.append(targets)
    for table, targets in zip(generator.marked_up(excerpts, longer_forms), answers, strict=True):
        if table.queries and len(table.concept_of):
            offset = table.excerpt.offset
            firsts = (term.spans[0] for term in table.terms[: table.queries])
            numbers = np.array([targets[a + offset, b + offset] for a, b in firsts])
            yield Example(table, numbers, origin, np.ones(len(numbers), bool))
