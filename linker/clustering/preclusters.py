"""Which mentions may mean one thing, by their names alone (HITS 3.5.1)."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array

from wikiweave.documents.model import Mention
from wikiweave.language.folding import fold, name_key, without_qualifier
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.candidates.probes import plain_forms
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import TITLE_LIKE
from wikiweave.linker.mentions.references import is_reference
from wikiweave.linker.mentions.terms import LongerForms
from wikiweave.tasks import batched

_MOST_TOKENS = 8
_MOST_MEANINGS = 3
_MOST_TRANSLATIONS = 27


class Spelling(NamedTuple):
    language: str
    text: str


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


def cluster_key(name: str) -> str:
    """What the variants of a name share.

    >>> cluster_key("Zentavo Robotics"), cluster_key("The ZENTAVO Robotics, Inc.")
    ('zentavo robotics', 'zentavo robotics')
    """
    key = name_key(name).removeprefix("the ")
    return min(plain_forms(key), key=lambda form: (len(form), form))


def preclusters(spellings: Sequence[Spelling], knowledge: Knowledge, translate: bool) -> list[int]:
    """A label for each spelling, which it shares with its variants and translations."""
    forms: dict[str, int] = {}
    plain = (cluster_key(spelling.text) for spelling in spellings)
    labels = [forms.setdefault(form.replace(" ", ""), len(forms)) for form in plain]
    if not translate or len({spelling.language for spelling in spellings}) < 2:
        return labels

    from scipy.sparse.csgraph import connected_components  # slow to import for one sentence

    alike: defaultdict[str, list[int]] = defaultdict(list)
    for index, translations in enumerate(_translations(spellings, knowledge)):
        for translation in translations:
            alike[translation].append(index)
    edges = [
        (labels[indices[0]], labels[index])
        for indices in alike.values()
        if len({spellings[index].language for index in indices}) > 1
        for index in indices
    ]
    ends = np.array(edges, np.intp).reshape(-1, 2).T
    graph = coo_array((np.ones(len(edges)), tuple(ends)), (len(forms), len(forms)))
    joined: list[int] = connected_components(graph, directed=False)[1][labels].tolist()
    return joined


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
