"""How training reads a passage: which of its concepts are unknown, and what form its text takes."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wikiweave.cypher.layout import RED_LINK, Header, Passage
from wikiweave.language.folding import name_key, without_qualifier
from wikiweave.linker.knowledge.base import Knowledge, Lookup
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.methods import Method
from wikiweave.linker.training import augmentation
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.held_out import HeldOut, NamesOnly

_NAMES_ONLY_SHARE = 0.07
_WHOLE_SHARE = 0.7
_WHOLE_WEIGHT = 0.6  # whole articles have most of the links, and would drown the rest
_VARIED_SHARE = 0.3
_SURNAME_SHARE = 0.5  # of the famous people
_FAMOUS_LINKS = 10
_OPENING_SHARE = 0.25
_CLIPPED_SHARE = 0.05
_HIDDEN_SHARE = 0.29  # of the little-known namesakes
_DOUBLES_SHARE = 0.1  # of the little-known people
_FEW_LINKS = 4
_LEAST_NIL_SHARE = 0.15
"""A whole Wikipedia has few red links, so little-known concepts are hidden up to this share."""


class Reading(NamedTuple):
    lookup: Lookup
    texts: list[Labelled]
    unknown: set[int]  # the targets whose answer is NIL
    namesakes: set[int]  # those whose title has a qualifier
    unpiped: set[int] | None  # those that may be missing redirects; None if no link is doubted
    casual: bool = False  # whether the texts stand for users' own, not for Wikipedia's
    weight: float = 1.0  # of each link


def prefetch(knowledge: Knowledge, passages: Sequence[Passage]) -> None:
    """What reading each passage asks for first, in a few queries for all of them."""
    knowledge.names({name_key(its.text[a:b]) for its in passages for a, b, _, _ in its.links})
    for language in {passage.language for passage in passages}:
        own = [passage for passage in passages if passage.language == language]
        targets = {target for passage in own for _, _, target, _ in passage.contributions}
        knowledge.concepts((targets | {passage.concept for passage in own}) - {RED_LINK}, language)


def people_of(knowledge: Knowledge, passages: Sequence[Passage]) -> list[tuple[str, str]]:
    """The language and full name of each well-known person that the passages link to."""
    people = []
    for passage in passages:
        links = [link for link in passage.links if link[2] != RED_LINK]
        concepts = knowledge.concepts([target for _, _, target, _ in links], passage.language)
        for start, end, target, _ in links:
            name = passage.text[start:end]
            if _is_full_name(name, concepts[target]) and _degree(concepts[target]) > _FEW_LINKS:
                people.append((passage.language, name))
    return people


def read(
    knowledge: Knowledge,
    passage: Passage,
    method: Method,
    people: Sequence[tuple[str, str]],
    random: Random,
) -> Reading | None:
    links = [link for link in passage.links if link[2] != passage.concept]
    if not links:
        return None
    held_out = HeldOut(knowledge, passage)
    whole = Labelled(passage.text, [link[:3] for link in links])
    keys = {target: name_key(passage.text[start:end]) for start, end, target, _ in links}
    namesakes = {target for _, _, target, title in links if _is_qualified(title)} - {RED_LINK}
    established = {number for number, its in held_out.targets.items() if its.is_established()}
    partial = any(wiki.partial for wiki in knowledge.build.wikis if wiki.wiki == passage.wiki)

    form = random.random() if method.augmented and passage.kind == "article" else None
    names_only = form is not None and form < _NAMES_ONLY_SHARE
    if not names_only:
        _hide(held_out, keys, namesakes | established, partial, random)
    if not method.augmented:
        return Reading(held_out, [whole], held_out.vanished, set(), None)

    names = [name for language, name in people if language == passage.language]
    whole = _with_doubles(whole, held_out, [] if names_only else names, random)
    types = {number: concept.type for number, concept in held_out.targets.items()}
    whole = augmentation.with_later_mentions(whole, passage.language, types)
    unpiped = {
        target
        for _, _, target, title in links
        if name_key(title) == keys[target] and target not in established | held_out.hidden
    }
    reading = Reading(held_out, [whole], held_out.vanished, namesakes, unpiped if partial else None)
    if form is None:
        return reading
    if names_only:
        lookup = NamesOnly(held_out, passage.language)
        return reading._replace(
            lookup=lookup, texts=[_inflected(whole, random)], weight=_WHOLE_WEIGHT
        )
    if form < _NAMES_ONLY_SHARE + _WHOLE_SHARE:
        return reading._replace(unpiped=None, weight=_WHOLE_WEIGHT)
    famous = {
        number
        for number, concept in held_out.targets.items()
        if concept.type == "person" and _degree(concept) > _FAMOUS_LINKS
    }
    return reading._replace(texts=_pieces(whole, types, famous, random), casual=True)


def _hide(
    held_out: HeldOut, keys: dict[int, str], apart: set[int], partial: bool, random: Random
) -> None:
    """Hide single targets, as Pilz does, while their namesakes stay.

    What a graph lacks is little known, so the more a name is linked to its target, the less often
    that is hidden. Only those `apart` are surely no other title of something that stays.
    """
    names, vanished = held_out.names(keys.values()), held_out.vanished
    lacking = 0 if partial else _LEAST_NIL_SHARE - len(vanished & keys.keys()) / len(keys)
    for target, key in keys.items():
        counts: Counter[int] = Counter()
        for name in names[key]:
            counts.update({number: count for number, count, _ in name.meanings})
        obscurity = min(_FEW_LINKS / (counts.pop(target, 0) + 1), 1)
        share = _HIDDEN_SHARE if counts and target in apart else lacking
        if random.random() < share * obscurity and target not in vanished:
            held_out.hidden.add(target)


def _with_doubles(whole: Labelled, held_out: HeldOut, names: list[str], random: Random) -> Labelled:
    """Some little-known people are hidden and take a well-known name or surname."""

    def rename(name: str, target: int) -> str:
        concept = held_out.targets.get(target)
        if not (names and concept and _is_full_name(name, concept)):
            return name
        if _degree(concept) > _FEW_LINKS or random.random() > _DOUBLES_SHARE:
            return name
        held_out.hidden.add(target)
        known = random.choice(names)
        relative = f"{name.partition(' ')[0]} {known.rpartition(' ')[2]}"
        return random.choice((known, relative))

    return augmentation.renamed(whole, rename)


def _inflected(whole: Labelled, random: Random) -> Labelled:
    def inflect(name: str, target: int) -> str:
        return augmentation.inflected(name, random) if random.random() < _VARIED_SHARE else name

    return augmentation.renamed(whole, inflect)


def _pieces(
    whole: Labelled, types: dict[int, str], famous: set[int], random: Random
) -> list[Labelled]:
    vocabulary = whole.text.split()

    def vary(name: str, target: int) -> str:
        if target in famous and random.random() < _SURNAME_SHARE:
            return [name, *augmentation.short_forms(name, "person")][-1]
        if random.random() > _VARIED_SHARE:
            return name
        before = random.choice(vocabulary)
        return augmentation.varied(name, types.get(target, "other"), before, random)

    pieces = [augmentation.sentences_around_a_link(whole, 2500, random)]
    for length in (60, 80, 100, 150, 200, 300, 700):
        piece = augmentation.sentences_around_a_link(whole, length, random)
        piece = augmentation.renamed(augmentation.clipped(piece, _CLIPPED_SHARE, random), vary)
        if length < 300 and piece.links and random.random() < _OPENING_SHARE:
            piece = augmentation.from_a_link(piece, random)
        case = random.random()
        if case < 0.2:
            piece = augmentation.lower_cased(piece)
        elif case < 0.25:
            piece = augmentation.upper_cased(piece)
        elif case < 0.45 and length < 300:
            piece = augmentation.as_headline(piece, random)
        pieces.append(piece)
    return pieces


def _is_qualified(title: str) -> bool:
    return without_qualifier(title) != title or ", " in title


def _is_full_name(name: str, concept: Concept) -> bool:
    return concept.type == "person" and " " in name and name[0].isupper()


def _degree(concept: Concept) -> int:
    return concept.header()[Header.IN_DEGREE]
