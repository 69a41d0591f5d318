"""A short form means what its full name in the same text means: `Dow`, after `Dow Chemical Co`.

Wikipedia's editors link the full name alone, so no ranker learns this from them.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence

from wikiweave.cypher.layout import TYPES
from wikiweave.linker.mentions.companies import is_company
from wikiweave.linker.mentions.types import Reading, is_adjective, type_scores

_MOST_WORDS = 8
_SURE = 0.75  # the confidence with which a short form keeps a link of its own
_LIKELY = 0.5
_MARGIN = 4.0  # in log-odds, by which the context may speak for another type than the full name's

_PERSON, _ORGANISATION, _PLACE = map(TYPES.index, ("person", "organisation", "place"))


def full_names(readings: Sequence[Reading]) -> dict[int, int]:
    """Of a document's readings, the index of each short form with that of its full name."""
    keys = {reading.term.key for reading in readings}
    keys |= {key.removesuffix("s") for key in keys}  # a genitive may have no apostrophe
    bearers: defaultdict[str, dict[Hashable, tuple[int, int]]] = defaultdict(dict)
    found = {}
    for index in sorted(range(len(readings)), key=lambda i: -len(readings[i].term.key)):
        reading = readings[index]
        key = reading.term.key
        # Of two full names, the ranker knows better which is meant.
        if len(its := bearers.get(key) or bearers.get(key.removesuffix("s"), {})) == 1:
            ((full, kind),) = its.values()
            if _shortens(reading, readings[full], kind):
                found[index] = full
                continue
        if not keys.isdisjoint(_parts(key)):
            kind = int(type_scores([reading]).argmax())
            entity = reading.concept.number if reading.concept else key
            for part in _parts(key) if kind in (_PERSON, _ORGANISATION) else ():
                bearers[part].setdefault(entity, (index, kind))
    return found


def _parts(key: str) -> Iterator[str]:
    """Its beginnings and endings, and its first word after any initials."""
    words = key.removeprefix("the ").split(" ")
    if len(words) > _MOST_WORDS:
        return
    for cut in range(1, len(words)):
        yield " ".join(words[:cut])
        yield " ".join(words[cut:])
    if len(words[0]) == 1:
        yield next((word for word in words[:-1] if len(word) > 1), words[0])


def _shortens(short: Reading, full: Reading, kind: int) -> bool:
    concept = short.concept
    if short.kinds is None or is_adjective(short) or (concept and concept.has_users_type):
        return False
    if concept and full.concept and concept.number == full.concept.number:
        return False
    if concept and concept.type != "other":
        is_rival = concept.type == TYPES[kind] and full.concept is not None
        if short.confidence >= (_SURE if is_rival else _LIKELY):
            return False
    if is_company(full.term.key):
        return True  # even a town's name: `Burlington`, of `Burlington Industries Inc`
    scores = short.kinds[: len(TYPES)]
    if kind == _ORGANISATION and scores.argmax() in (_PERSON, _PLACE):
        return False  # `Quenby` beside `Quenby High School`
    return bool(scores.max() - scores[kind] < _MARGIN)
