"""The names in a link's anchor."""

from typing import NamedTuple

from wikiweave.language.folding import name_key, without_qualifier
from wikiweave.linker.mentions.tagger.words import Case, Gap
from wikiweave.linker.mentions.tags import ADJECTIVE
from wikiweave.linker.training.tagger.clues import NAMING_RATE, Clues, Entry, Name
from wikiweave.linker.training.tagger.marks import (
    COMMON,
    OTHER,
    PERSON,
    PLACE,
    UNSURE,
    UNTYPED,
    Known,
)


class Target(NamedTuple):
    title: str
    type: int  # UNTYPED for a red link


def names_in(first: int, last: int, target: Target, clues: Clues, *, nouns: bool) -> list[Name]:
    """None for a mere phrase, whose words are then treated like unlinked ones.

    `nouns` says that the language gives all nouns a capital.
    """
    title = name_key(without_qualifier(target.title)).split(" ")
    if last - first > 1 and clues.strings[last - 1] == "s" and title[-1] != "s":
        last -= 1
    entry, kind = clues.entries.get((first, last), Entry()), target.type
    if clues.cases[first] == Case.NONE:
        if kind == UNTYPED:
            return [Name(first, last, kind if clues.capitals[first] else UNSURE, Known.BY_OTHERS)]
        is_name = entry.keyphraseness >= NAMING_RATE and not clues.tags[first]
        is_name = is_name or kind != OTHER or clues.capitals[first]
        return [Name(first, last, kind if is_name else COMMON, Known.BY_OTHERS)]
    if clues.is_date(first, last):
        return [Name(first, last, COMMON)]
    if not any(clues.capitals[first:last]):
        return [Name(first, last, COMMON)] if kind == OTHER else []
    if kind == UNTYPED and last - first == 1 and (nouns or clues.opens[first]):
        return []
    if kind == OTHER and last - first == 1 and (nouns or not entry.is_proper):
        return [Name(first, last, COMMON)]

    key = name_key(" ".join(clues.strings[first:last])).split(" ")
    looks_like_a_name = clues.capitals[first] and clues.may_end_a_name(last - 1)
    if not looks_like_a_name and (kind in (OTHER, UNTYPED) or key != title):
        return []
    if key != title:
        if entry.kind != UNSURE:
            kind = entry.kind  # `France` for the history of France
        while last - first > 1 and key.pop(0) not in title and _leads_in(first, kind, clues):
            first += 1
    is_title_word = name_key(clues.strings[last - 1]) in title and kind != OTHER
    if (
        (last - first == 1 or kind == PLACE)
        and not (nouns or is_title_word)
        and clues.is_adjective(last - 1)
    ):
        kind = ADJECTIVE
    return _parted(Name(first, last, kind, Known.BY_OTHERS), clues)


def _leads_in(word: int, kind: int, clues: Clues) -> bool:
    return clues.is_honorific(word) if kind == PERSON else clues.strings[word] == "The"


def _parted(name: Name, clues: Clues) -> list[Name]:
    """`Paris, Texas` is two places."""
    inner = range(name.first + 1, name.last)
    commas = [word for word in inner if clues.gaps[word] in (Gap.COMMA, Gap.OPENER)]
    if commas and name.kind != PLACE:
        return [name._replace(kind=UNSURE)]
    bounds = zip([name.first, *commas], [*commas, name.last], strict=True)
    return [name._replace(first=first, last=last) for first, last in bounds]
