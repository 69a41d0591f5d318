"""Make Wikipedia's text more like users': short, careless of case, and free with short names."""

import re
from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from wikiweave.language.tokens import TOKEN
from wikiweave.linker.detection import capitalised_runs
from wikiweave.linker.excerpts import Excerpt

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+|(?<=[。！？])")


class Labelled(NamedTuple):
    """A text with the start, end and target of each link, in order."""

    text: str
    links: list[tuple[int, int, int]]

    def cut(self, start: int, end: int) -> "Labelled":
        links = [(a - start, b - start, to) for a, b, to in self.links if start <= a and b <= end]
        return Labelled(self.text[start:end], links)


def sentences_around_a_link(labelled: Labelled, length: int, random: Random) -> Labelled:
    """Whole sentences, of about that many characters in all."""
    start, end, _ = random.choice(labelled.links)
    bounds = [
        0,
        *(match.end() for match in _SENTENCE_END.finditer(labelled.text)),
        len(labelled.text),
    ]
    begin = max(start - random.randrange(length // 2 + 1), 0)
    first = max(bound for bound in bounds if bound <= begin)
    reach = min(max(end, first + length // 2), len(labelled.text))
    return labelled.cut(first, min(bound for bound in bounds if bound >= reach))


def lower_cased(labelled: Labelled) -> Labelled:
    lower = labelled.text.lower()
    return labelled._replace(text=lower) if len(lower) == len(labelled.text) else labelled


def short_forms(name: str, kind: str) -> list[str]:
    """What a text may call a thing once it has given the name."""
    tokens: list[str] = TOKEN.findall(name)
    capitalised = [token for token in tokens if token[0].isupper()]
    if len(tokens) < 2 or not tokens[0][0].isupper() or not tokens[-1][0].isupper():
        return []
    if kind == "person":
        return [tokens[-1]] if len(tokens[-1]) > 2 else []
    forms = ["".join(token[0] for token in capitalised)] if len(capitalised) > 2 else []
    if kind == "organisation" and len(capitalised) == len(tokens):
        forms += [" ".join(tokens[:n]) for n in range(1, len(tokens))]
    return forms


def with_short_names(
    labelled: Labelled, types: Mapping[int, str], share: float, random: Random
) -> Labelled:
    """Some names are replaced by a short form, as if the reader knew them already."""
    pieces, links, done, shift = [], [], 0, 0
    for start, end, target in labelled.links:
        name = labelled.text[start:end]
        forms = short_forms(name, types.get(target, "other"))
        if forms and start >= done and random.random() < share:
            pieces += [labelled.text[done:start], forms[-1]]
            links.append((start + shift, start + shift + len(forms[-1]), target))
            done, shift = end, shift + len(forms[-1]) - len(name)
        else:
            links.append((start + shift, end + shift, target))
    return Labelled("".join(pieces) + labelled.text[done:], links)


def with_later_mentions(labelled: Labelled, language: str, types: Mapping[int, str]) -> Labelled:
    """Wikipedia links a thing once. Its surname or initials further on mean the same."""
    forms: dict[str, tuple[int, int] | None] = {}
    for start, end, target in labelled.links:
        for form in short_forms(labelled.text[start:end], types.get(target, "other")):
            forms[form] = None if form in forms else (end, target)
    for start, end, _ in labelled.links:
        forms[labelled.text[start:end]] = None
    if not any(forms.values()):
        return labelled
    excerpt = Excerpt(labelled.text, language, None)
    later = []
    for run in capitalised_runs(excerpt):
        start, end = excerpt.span(*run)
        earlier = forms.get(labelled.text[start:end])
        if (
            earlier
            and earlier[0] < start
            and all(b <= start or end <= a for a, b, _ in labelled.links)
        ):
            later.append((start, end, earlier[1]))
            forms[labelled.text[start:end]] = None
    return labelled._replace(links=sorted(labelled.links + later))
