"""Give each entity of a document one type, by its context and its concept together."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from functools import reduce
from itertools import chain
from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import TYPES
from wikiweave.linker.arrays import Floats
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger import Tagger
from wikiweave.linker.mentions.tags import ADJECTIVE
from wikiweave.linker.mentions.terms import Term

CONCEPT_WEIGHT = 4.0  # in log-odds, of the type of a concept that is surely linked
OTHER_WEIGHT = 1.5  # `other` is also what a concept gets of which little is known

KEEPS_TYPE = "wikiweave_keeps_type"
"""A passing key on a mention whose type is not its entity's to decide."""

GIVEN = "given"
"""Its value where the user gave the type, which then decides for the entity's other mentions."""


class Reading(NamedTuple):
    """A term as it was understood."""

    term: Term
    kinds: Floats | None  # as in `Tag`; None leaves it to the concept
    concept: Concept | None
    confidence: float
    is_title: bool  # whether the term is the concept's title, and so no adjective


def with_kinds(
    excerpts: Sequence[Excerpt], readings: Sequence[list[Reading]], tagger: Tagger
) -> list[list[Reading]]:
    """Each excerpt's readings, with what the context says of their kind.

    A mention that came without it is shown to the tagger, unless it is its concept's very title.
    """
    asked: list[list[Reading]] = []
    for its in readings:
        asked.append(
            [each for each in its if each.term.tags[0].kinds is None and not each.is_title]
        )
    spans = [[reading.term.spans[0] for reading in its] for its in asked]
    answers = chain.from_iterable(tagger.kinds(excerpts, spans) if any(spans) else ())

    def kinds(reading: Reading) -> Floats | None:
        tagged = [tag.kinds for tag in reading.term.tags if tag.kinds is not None]
        if reading.term.tags[0].kinds is None and not reading.is_title:
            tagged.append(next(answers))
        return reduce(np.add, tagged) / len(tagged) if tagged else None

    return [[reading._replace(kinds=kinds(reading)) for reading in its] for its in readings]


def types_of(readings: Sequence[Reading]) -> list[str | None]:
    """For the terms of one document; None for an adjective."""
    entities = _entities(readings)
    scores: defaultdict[Hashable, Floats] = defaultdict(lambda: np.zeros(len(TYPES), np.float32))
    weights: Counter[Hashable] = Counter()
    for entity, (term, kinds, _, _, _) in zip(entities, readings, strict=True):
        if entity is not None and kinds is not None:
            scores[entity] += len(term.spans) * kinds[: len(TYPES)]
            weights[entity] += len(term.spans)
    types: dict[Hashable, str | None] = {None: None}
    for entity, (_, _, concept, confidence, _) in zip(entities, readings, strict=True):
        if entity in types:
            continue
        if concept and (not weights[entity] or concept.has_users_type):
            types[entity] = concept.type
            continue
        # More mentions say more, but not in proportion: they resemble each other.
        its = scores[entity] / max(weights[entity], 1) ** 0.75
        if concept and concept.type in TYPES:
            its[TYPES.index(concept.type)] += confidence * (
                OTHER_WEIGHT if concept.type == "other" else CONCEPT_WEIGHT
            )
        types[entity] = TYPES[its.argmax()]
    return [types[entity] for entity in entities]


def _entities(readings: Sequence[Reading]) -> list[Hashable]:
    """What each term names. An unknown `Okafor` is the `Jens Okafor` of the same text."""
    unknown = {reading.term.key for reading in readings if not reading.concept}
    entities: list[Hashable] = []
    for term, kinds, concept, _, is_title in readings:
        may_be_adjective = not (concept and is_title and concept.type != "other")
        may_be_adjective = may_be_adjective and not (concept and concept.has_users_type)
        if kinds is not None and kinds.argmax() == ADJECTIVE and may_be_adjective:
            entities.append(None)
        elif concept:
            entities.append(concept.number)
        else:
            entities.append(next((key for key in term.longer_forms if key in unknown), term.key))
    return entities
