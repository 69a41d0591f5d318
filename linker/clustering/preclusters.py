"""Which mentions may mean one thing, by their names alone (HITS 3.5.1)."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

from wikiweave.documents.model import Mention
from wikiweave.language.folding import fold, name_key, without_qualifier
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.candidates import plain_forms
from wikiweave.linker.concepts import TITLE_LIKE
from wikiweave.linker.knowledge import Knowledge
from wikiweave.linker.mention_types import referent_type
from wikiweave.linker.terms import LongerForms
from wikiweave.tasks import batched

_PRONOUNS = {
    "en": "i me my we us our you your it its they them their this that these those who which",
    "de": "ich wir uns du ihr er ihn ihm sein seine sie ihre ihnen es dieser diese dieses",
    "fr": "je nous tu vous il elle ils elles lui eux leur on son sa ses ce cela celui celle",
    "zh": "我 我们 你 你们 它 他们 她们 它们 其 这 那 该公司",
}
_MOST_TOKENS = 8
_MOST_MEANINGS = 3
_MOST_TRANSLATIONS = 27


class Spelling(NamedTuple):
    language: str
    text: str


def is_reference(name: str, language: str) -> bool:
    """Whether a mention points to something without naming it, as `she` and `the company` do."""
    lower = name[:1].lower() + name[1:]
    if len(name) > 1 and name.isupper():
        return False
    return (
        referent_type(lower if " " in name else name, language) is not None
        or (lower if name.isascii() else fold(lower)) in _PRONOUNS.get(language, "").split()
    )


def full_names(mentions: Sequence[Mention], language: str) -> dict[str, str]:
    """For each name of a document, its full form there: `Okafor` is `Jens Okafor`.

    A short form of two names is left as it is, and so is a place in the name of another thing.
    """
    types = {mention.text or "": mention.type for mention in mentions}
    keys = {name: name_key(name) for name in types}
    spellings = {key: name for name, key in reversed(keys.items())}
    forms = LongerForms()
    full: dict[str, str] = {}
    untitled: dict[str, str] = {}
    for name, key in sorted(keys.items(), key=lambda item: -len(item[1])):
        found = {spellings[longer] for longer in forms.of(name, key)}
        if types[name] == "place" and not name.isupper():
            found = {longer for longer in found if types[longer] == "place"}
        if is_reference(name, language):
            full[name] = name
        elif len(found) == 1:
            full[name] = longer = found.pop()
            if types[longer] == "person" and " " in name and longer.endswith(name):
                untitled[longer] = name  # `Jens Okafor`, and not `Mayor Jens Okafor`
        else:
            full[name] = spellings[key]
            forms.add(TOKEN.findall(name), key)
    return {name: untitled.get(longer, longer) for name, longer in full.items()}


def preclusters(spellings: Sequence[Spelling], knowledge: Knowledge, translate: bool) -> list[int]:
    """For each spelling, the index of the first one that is a variant or a translation of it."""
    parents = list(range(len(spellings)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = index = parents[parents[index]]
        return index

    def join(indices: list[int]) -> None:
        roots = set(map(root, indices))
        for index in roots:
            parents[index] = min(roots)

    alike: defaultdict[Hashable, list[int]] = defaultdict(list)
    for index, spelling in enumerate(spellings):
        plain = min(plain_forms(name_key(spelling.text)), key=len)
        alike[plain.replace(" ", "")].append(index)
    for indices in alike.values():
        join(indices)
    if translate and len({spelling.language for spelling in spellings}) > 1:
        alike.clear()
        for index, translations in enumerate(_translations(spellings, knowledge)):
            for translation in translations:
                alike[translation].append(index)
        for indices in alike.values():
            if len({spellings[index].language for index in indices}) > 1:
                join(indices)
    return list(map(root, range(len(spellings))))


def _translations(spellings: Sequence[Spelling], knowledge: Knowledge) -> Iterator[set[str]]:
    """What each name may be in one pivot language, part by part and in any order."""
    # Most things have an English title.
    pivot = "en" if knowledge.has_text("en") else knowledge.languages()[0]
    for batch in batched(spellings, 2_000):
        tokens = [_content(spelling.text) for spelling in batch]
        wanted = {
            (spelling.language, part)
            for spelling, its in zip(batch, tokens, strict=True)
            if spelling.language != pivot and len(its) <= _MOST_TOKENS
            for part in (name_key(spelling.text), *_parts(its))
        }
        titles = _titles(wanted, pivot, knowledge)
        for (language, text), its in zip(batch, tokens, strict=True):
            found = [" ".join(its), *titles.get((language, name_key(text)), ())]
            choices = product(*_segments(its, language, titles))
            found += map(" ".join, islice(choices, _MOST_TRANSLATIONS))
            yield {" ".join(sorted(each.split())) for each in found if each}


def _content(name: str) -> list[str]:
    """Folded tokens, less the `of` in `University of Oslo`."""
    tokens: list[str] = TOKEN.findall(name)
    return list(map(fold, [token for token in tokens if not (token.islower() and len(token) < 4)]))


def _parts(tokens: Sequence[str]) -> Iterator[str]:
    for first in range(len(tokens)):
        for last in range(first + 1, len(tokens) + 1):
            yield " ".join(tokens[first:last])


def _titles(
    wanted: set[tuple[str, str]], pivot: str, knowledge: Knowledge
) -> dict[tuple[str, str], list[str]]:
    """By language and key, the titles in the pivot language of the things that it is a title of."""
    names = knowledge.names({key for _, key in wanted})
    meanings = {
        (language, key): [
            number
            for name in names[key]
            if name.language == language
            for number, _, sources in name.meanings
            if sources & TITLE_LIKE
        ][:_MOST_MEANINGS]
        for language, key in wanted
    }
    concepts = knowledge.concepts({n for numbers in meanings.values() for n in numbers}, pivot)
    wikis = knowledge.wikis(pivot)

    def bare_title(number: int) -> str:
        return " ".join(_content(without_qualifier(concepts[number].title_in(wikis)).split(",")[0]))

    return {part: list(map(bare_title, numbers)) for part, numbers in meanings.items() if numbers}


def _segments(
    tokens: Sequence[str], language: str, titles: Mapping[tuple[str, str], list[str]]
) -> Iterator[list[str]]:
    """The choices for each of a name's longest known parts, from left to right."""
    first = 0
    while first < len(tokens):
        ends = range(min(first + _MOST_TOKENS, len(tokens)), first, -1)
        last = next((n for n in ends if (language, " ".join(tokens[first:n])) in titles), first + 1)
        part = " ".join(tokens[first:last])
        yield list(dict.fromkeys([*titles.get((language, part), ()), part]))
        first = last
