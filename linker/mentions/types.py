"""Give each entity of a document one type, by its context and its concept together."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import reduce
from itertools import chain
from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import TYPES, Header
from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import Floats
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.mentions.companies import is_company
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger import Tagger
from wikiweave.linker.mentions.tags import ADJECTIVE
from wikiweave.linker.mentions.terms import Term

CONCEPT_WEIGHT = 4.0  # in log-odds, of the type of a concept that is surely linked
OTHER_WEIGHT = 1.5  # `other` is also what a concept gets of which little is known
LEGAL_FORM_WEIGHT = 6.0
DERIVED_WEIGHT = 6.0  # for an adjective, of an ending like that of one
HALF_SURE = 3  # links, which give a concept without an article half its weight

_DEMONYM = re.compile(r"\w{3}(?:ans?|ese|ish|ites?|ic|is?)$")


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
    groups: defaultdict[Hashable, list[Reading]] = defaultdict(list)
    for entity, reading in zip(entities, readings, strict=True):
        groups[entity].append(reading)
    types = {entity: _type_of(its) for entity, its in groups.items() if entity is not None}
    return list(map(types.get, entities))


def _type_of(readings: list[Reading]) -> str:
    concept = readings[0].concept
    if concept and (concept.has_users_type or all(each.kinds is None for each in readings)):
        return concept.type
    return TYPES[type_scores(readings).argmax()]


def type_scores(readings: Sequence[Reading]) -> Floats:
    """In log-odds, for each of `TYPES`. The readings are of one entity."""
    scores, mentions = np.zeros(len(TYPES), np.float32), 0
    for term, kinds, _, _, _ in readings:
        if kinds is not None:
            scores += len(term.spans) * kinds[: len(TYPES)]
            mentions += len(term.spans)
    scores /= max(mentions, 1)  # more of them say little more, as they resemble each other
    if any(is_company(reading.term.key) for reading in readings):
        scores[TYPES.index("organisation")] += LEGAL_FORM_WEIGHT
    if (concept := readings[0].concept) and concept.type in TYPES:
        scores[TYPES.index(concept.type)] += readings[0].confidence * _weight_of(concept)
    return scores


def _weight_of(concept: Concept) -> float:
    """A concept that has no article got its type from its links, and a few say little."""
    weight = OTHER_WEIGHT if concept.type == "other" else CONCEPT_WEIGHT
    header = concept.header()
    links = header[Header.IN_DEGREE]
    return weight if header[Header.ARTICLES] else weight * (links + 1) / (links + 1 + HALF_SURE)


def is_common_noun(reading: Reading) -> bool:
    """Whether a word in lower case, which a tagger took for a name, has turned out to be none."""
    term, kinds, concept, _, _ = reading
    if concept is None or kinds is None or concept.has_users_type or not term.text.islower():
        return False
    return concept.type == "other" and " " not in term.key


def is_adjective(reading: Reading) -> bool:
    term, kinds, concept, _, is_title = reading
    if kinds is None or (concept and concept.has_users_type):
        return False
    if concept and is_title and concept.type != "other":
        return False
    is_derived = concept is not None and concept.type == "place" and _is_derived(term.key, concept)
    return bool(kinds[ADJECTIVE] + DERIVED_WEIGHT * is_derived >= kinds.max())


def _is_derived(key: str, place: Concept) -> bool:
    """Like `Zambian`, of a place that the wiki's text has too seldom to show its adjective."""
    word = key.rpartition(" ")[2]
    if not _DEMONYM.search(word):
        return False
    own = name_key(place.name).split(" ")
    if word in own or word.removesuffix("s") in own:
        return False
    return any(part.startswith(word[:3]) for part in own)


def _entities(readings: Sequence[Reading]) -> list[Hashable]:
    """What each term names. An unknown `Okafor` is the `Jens Okafor` of the same text."""
    unknown = {reading.term.key for reading in readings if not reading.concept}
    entities: list[Hashable] = []
    for reading in readings:
        term, concept = reading.term, reading.concept
        if is_adjective(reading):
            entities.append(None)
        elif concept:
            entities.append(concept.number)
        else:
            entities.append(next((key for key in term.longer_forms if key in unknown), term.key))
    return entities
