"""Candidate tables with right answers, from the graph's own passages or from labelled documents."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.layout import RED_LINK, Header
from wikiweave.linker.arrays import Flags, Floats, Ints, reduce_runs
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.mentions.excerpts import split
from wikiweave.linker.mentions.terms import LongerForms
from wikiweave.linker.methods import Method, Route
from wikiweave.linker.ranking.features.lexical import is_established
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.readings import Reading, people_of, prefetch, read

NIL = RED_LINK

_ESTABLISHED_WEIGHT = 4
_NAMESAKE_WEIGHT = 1.4
_GUESSED_WEIGHT = 0.6
_LEAST_PRIOR = 0.2
_SHORT = 600  # characters
_PLAIN_WEIGHT, _NIL_WEIGHT, _PIPED_WEIGHT = 2.2, 1.3, 0.8


class Example(NamedTuple):
    table: CandidateTable
    answers: Ints  # a concept's number or NIL, for each term to link
    origin: int  # examples of one text share it, and so stay in one fold
    weights: Floats  # how much each answer counts; 0 for one that is not learned from


def right_rows(table: CandidateTable, answers: Ints) -> Flags:
    """Over the rows of the terms to link."""
    rows = slice(table.query_rows)
    right: Flags = table.vectors.numbers[table.concept_of[rows]] == answers[table.term_of[rows]]
    return right


def likely_redirects(table: CandidateTable, answers: Ints, unpiped: Flags) -> Flags:
    """The terms whose answer is probably the title of a redirect that a partial wiki lacks.

    `unpiped` are those whose link is the very title of a concept that only links attest. Other
    editors pipe that name to a better attested concept, or the link is the only trace of a title
    that a known name equals or all but equals. Editors link such titles; users do not mean them.
    """
    rows, offsets = slice(table.query_rows), table.offsets[: table.queries + 1]
    evidence, right = table.evidence[rows], right_rows(table, answers)
    degrees = table.vectors.headers[table.concept_of[rows], Header.IN_DEGREE]

    def best(values: NDArray[Any]) -> Floats:
        """Of each term's rows."""
        return reduce_runs(np.maximum, values.astype(np.float32), offsets)

    is_rival = ~right & (evidence[:, Evidence.VARIANT_COUNT] > 0)
    standing = degrees * np.where(is_established(table)[rows], _ESTABLISHED_WEIGHT, 1)
    outdone = best(is_rival * standing) > best(right * degrees)
    is_alike = (evidence[:, Evidence.COVERAGE] > 0.95) & (evidence[:, Evidence.SIMILARITY] > 0.8)
    only_trace = (answers == NIL) & (best(is_alike) > 0)
    redirects: Flags = (unpiped & outdone) | (only_trace & (unpiped | (not table.has_text)))
    return redirects


def _redirect_target(table: CandidateTable, term: int, redirect: int) -> Concept | None:
    """Where a likely redirect leads: to a title like it, or to a common meaning of its name."""
    meant = []
    for row in table.rows(term):
        concept, title = table.concept(row), table.titles[table.concept_of[row]]
        is_common = table.evidence[row, Route.VARIANT] > _LEAST_PRIOR
        is_near = title.key == table.terms[term].key or is_common
        if is_near and not title.qualifier and concept.number != redirect:
            meant.append(concept)
    return max(meant, key=lambda concept: concept.header()[Header.IN_DEGREE], default=None)


class Batch(Protocol):
    """A share of the training material that can be sent to a worker."""

    def examples(self, knowledge: Knowledge, method: Method) -> Iterable[Example]: ...


@dataclass(frozen=True)
class PassageBatch:
    ranks: Sequence[int]
    seed: int

    def examples(self, knowledge: Knowledge, method: Method) -> Iterator[Example]:
        passages = knowledge.reader.passages(self.ranks)
        prefetch(knowledge, passages)
        people = people_of(knowledge, passages) if method.augmented else []
        for rank, passage in zip(sorted(self.ranks), passages, strict=True):
            random = Random(f"{self.seed} {rank}")
            if reading := read(knowledge, passage, method, people, random):
                generator = CandidateGenerator(knowledge, reading.lookup, method)
                for table, targets in _tables(generator, reading.texts, passage.language):
                    yield _example(table, targets, reading, passage.concept)


@dataclass(frozen=True)
class DocumentBatch:
    documents: Sequence[tuple[int, str, Labelled]]  # an ordinal, a language, the text

    def examples(self, knowledge: Knowledge, method: Method) -> Iterator[Example]:
        generator = CandidateGenerator(knowledge, knowledge, method)
        for ordinal, language, labelled in self.documents:
            for table, answers in _tables(generator, [labelled], language):
                yield Example(table, np.array(answers), ordinal, np.ones(len(answers), np.float32))


def _example(table: CandidateTable, targets: list[int], reading: Reading, origin: int) -> Example:
    answers = np.array([NIL if target in reading.unknown else target for target in targets])
    weights = np.array(
        [_NAMESAKE_WEIGHT if target in reading.namesakes else reading.weight for target in targets],
        np.float32,
    )
    lengths = np.array([len(excerpt.text) for excerpt in table.term_excerpts[: table.queries]])
    is_post = (lengths < _SHORT) & reading.casual
    if reading.unpiped is not None:
        unpiped = np.array([target in reading.unpiped for target in targets])
        for term in np.flatnonzero(likely_redirects(table, answers, unpiped)).tolist():
            if is_post[term] and (meant := _redirect_target(table, term, answers[term])):
                answers[term], weights[term] = meant.number, _GUESSED_WEIGHT
            else:
                weights[term] = 0
    if is_post.any():
        weights[is_post] *= _as_people_write(table, answers)[is_post]
    return Example(table, answers, origin, weights)


def _as_people_write(table: CandidateTable, answers: Ints) -> Floats:
    """Editors leave the obvious unlinked. People mostly mean by `wall` the page called Wall."""
    weights = np.where(answers == NIL, _NIL_WEIGHT, _PIPED_WEIGHT).astype(np.float32)
    for row in np.flatnonzero(right_rows(table, answers)).tolist():
        term, title = table.term_of[row], table.titles[table.concept_of[row]]
        key = table.terms[term].key
        is_plain = not title.qualifier and title.key in (key, key[:-1])
        if is_plain and table.concept(row).is_established():
            weights[term] = _PLAIN_WEIGHT
    return weights


def _tables(
    generator: CandidateGenerator, texts: list[Labelled], language: str
) -> Iterator[tuple[CandidateTable, list[int]]]:
    """Each with the target of each term to link."""
    excerpts, longer_forms, answers = [], [], {}
    for text, links in texts:
        targets, forms = {(start, end): target for start, end, target in links}, LongerForms()
        for excerpt in split(text, language, list(targets)):
            excerpts.append(excerpt)
            longer_forms.append(forms)
            answers[excerpt] = targets
    for table in generator.marked_up(excerpts, longer_forms):
        if table.queries and len(table.concept_of):
            of_terms = enumerate(table.term_excerpts[: table.queries])
            yield table, [answers[excerpt][table.first_span(term)] for term, excerpt in of_terms]
