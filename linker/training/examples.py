"""Scenes with right answers, from the graph's own passages or from labelled documents."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

import numpy as np

from wikiweave.cypher.layout import RED_LINK, Passage
from wikiweave.linker.arrays import Flags, Ints
from wikiweave.linker.excerpts import split
from wikiweave.linker.knowledge import Knowledge, Lookup
from wikiweave.linker.methods import Method
from wikiweave.linker.scene import Scene, Stager
from wikiweave.linker.terms import LongerForms
from wikiweave.linker.training import augmentation
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.held_out import HeldOut, NamesOnly

NIL = RED_LINK

_LEAST_NIL_SHARE = 0.15
"""A whole Wikipedia has few red links, so some concepts are hidden to make up this share."""


class Example(NamedTuple):
    scene: Scene
    answers: Ints  # a concept's number or NIL, for each term to link
    origin: int  # examples of one text share it, and so stay in one fold


def right_rows(scene: Scene, answers: Ints) -> Flags:
    """Over the rows of the terms to link."""
    rows = slice(scene.query_rows)
    right: Flags = scene.vectors.numbers[scene.concept_of[rows]] == answers[scene.term_of[rows]]
    return right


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
                for lookup, texts in _readings(knowledge, passage, method, random):
                    yield from _examples(
                        Stager(knowledge, lookup, method), texts, passage.language, rank
                    )


@dataclass(frozen=True)
class DocumentBatch:
    documents: Sequence[tuple[int, str, Labelled]]  # an ordinal, a language, the text

    def examples(self, knowledge: Knowledge, method: Method) -> Iterator[Example]:
        stager = Stager(knowledge, knowledge, method)
        for ordinal, language, labelled in self.documents:
            yield from _examples(stager, [labelled], language, ordinal)


def _readings(
    knowledge: Knowledge, passage: Passage, method: Method, random: Random
) -> Iterator[tuple[Lookup, list[Labelled]]]:
    """The forms in which a passage is trained on, and the graph that they see."""
    held_out = HeldOut(knowledge, passage)
    whole = Labelled(
        passage.text, [link[:3] for link in passage.links if link[2] != passage.concept]
    )
    if not whole.links:
        return
    targets = [target for _, _, target in whole.links]
    if not any(wiki.partial for wiki in knowledge.build.wikis if wiki.wiki == passage.wiki):
        lacking = _LEAST_NIL_SHARE - np.mean([target in held_out.vanished for target in targets])
        held_out.vanished.update([target for target in targets if random.random() < lacking])

    def answered(labelled: Labelled) -> Labelled:
        links = [(a, b, NIL if to in held_out.vanished else to) for a, b, to in labelled.links]
        return labelled._replace(links=links)

    if not method.augmented:
        yield held_out, [answered(whole)]
        return
    types = {number: concept.type for number, concept in held_out.targets.items()}
    whole = augmentation.with_later_mentions(whole, passage.language, types)
    texts = [whole]
    if random.random() < 0.5:
        texts = [augmentation.sentences_around_a_link(whole, 2000, random)]
        for _ in range(4):
            short = augmentation.sentences_around_a_link(
                whole, random.choice((80, 200, 500)), random
            )
            short = augmentation.with_short_names(short, types, 0.15, random)
            texts.append(augmentation.lower_cased(short) if random.random() < 0.3 else short)
    names_only = random.random() < 0.12
    yield (
        NamesOnly(held_out, passage.language) if names_only else held_out,
        list(map(answered, texts)),
    )


def _examples(
    stager: Stager, texts: list[Labelled], language: str, origin: int
) -> Iterator[Example]:
    excerpts, answers = [], []
    for text, links in texts:
        targets, forms = {(start, end): target for start, end, target in links}, LongerForms()
        for excerpt in split(text, language, list(targets)):
            excerpts.append((excerpt, forms))
            answers.append(targets)
    for scene, targets in zip(stager.scenes(excerpts), answers, strict=True):
        if scene.queries and len(scene.concept_of):
            offset = scene.excerpt.offset
            firsts = (term.spans[0] for term in scene.terms[: scene.queries])
            yield Example(
                scene, np.array([targets[a + offset, b + offset] for a, b in firsts]), origin
            )
