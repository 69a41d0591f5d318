"""Make Wikipedia's text more like users': short, careless of case, and free with short names."""

import re
from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from wikiweave.language.tokens import TOKEN
from wikiweave.linker.mentions.capitals import capitalised_runs
from wikiweave.linker.mentions.excerpts import Excerpt

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n+|(?<=[。！？])")
_LEGAL_FORMS = ("Inc", "Corp", "Co", "Ltd", "AG", "SA")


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


def upper_cased(labelled: Labelled) -> Labelled:
    upper = labelled.text.upper()
    return labelled._replace(text=upper) if len(upper) == len(labelled.text) else labelled


def as_headline(labelled: Labelled, random: Random) -> Labelled:
    shortest = random.choice((1, 4))
    text = re.sub(rf"(?<![\w'’])\w(?=\w{{{shortest - 1}}})", lambda m: m[0].upper(), labelled.text)
    return labelled._replace(text=text) if len(text) == len(labelled.text) else labelled


def from_a_link(labelled: Labelled, random: Random) -> Labelled:
    """It opens with a link, as a headline opens with its subject."""
    piece = labelled.cut(random.choice(labelled.links)[0], len(labelled.text))
    text = piece.text[0].upper() + piece.text[1:]
    return piece._replace(text=text) if len(text) == len(piece.text) else piece


def clipped(labelled: Labelled, share: float, random: Random) -> Labelled:
    """Some links lose their first or last word to the text, as with a tagger's slip."""
    links = []
    for start, end, target in labelled.links:
        words = labelled.text[start:end].split(" ")
        if (
            len(words) > 1
            and words[0].istitle()
            and words[-1].istitle()
            and random.random() < share
        ):
            if random.random() < 0.5:
                start += len(words[0]) + 1
            else:
                end -= len(words[-1]) + 1
        links.append((start, end, target))
    return labelled._replace(links=links)


def short_forms(name: str, kind: str) -> list[str]:
    """What a text may call a thing once it has given the name."""
    tokens: list[str] = TOKEN.findall(name)
    capitalised = [token for token in tokens if token[0].isupper()]
    if len(tokens) < 2 or not tokens[0][0].isupper() or not tokens[-1][0].isupper():
        return []
    if kind == "person":
        # Neither `Henry VIII` nor `Catherine of Aragon` ends in a surname.
        has_surname = len(capitalised) == len(tokens) and not tokens[-1].isupper()
        return [tokens[-1]] if has_surname and len(tokens[-1]) > 2 else []
    forms = ["".join(token[0] for token in capitalised)] if len(capitalised) > 2 else []
    if kind == "organisation" and len(capitalised) == len(tokens):
        forms += [" ".join(tokens[:n]) for n in range(1, len(tokens))]
    return forms


def varied(name: str, kind: str, before: str, random: Random) -> str:
    """A name as people write it who are not choosing a link's anchor."""
    words, form = name.split(" "), random.random()
    if kind == "organisation" and random.random() < 0.25:
        return f"{name} {random.choice(_LEGAL_FORMS)}"
    if (short := short_forms(name, kind)) and form < 0.55:
        return short[-1]
    if form < 0.7 and name[0].isupper() and before.isalpha():
        return f"{before.title()} {name}"  # as with a title or a rank
    if form < 0.8 and len(words) > 2:
        del words[random.randrange(1, len(words) - 1)]
        return " ".join(words)
    if form < 0.87 and len(name) > 7:
        slip = random.randrange(2, len(name) - 1)
        return name[:slip] + name[slip + 1 :]
    return inflected(name, random)


def inflected(name: str, random: Random) -> str:
    """Other endings, as a language with cases would have; the letters themselves do not matter."""

    def inflect(word: str) -> str:
        if len(word) < 5 or not word.isalpha() or random.random() < 0.25:
            return word
        return word[: len(word) - random.randrange(2)] + random.choice(("n", "en", "es", "er"))

    return " ".join(map(inflect, name.split(" ")))


def renamed(labelled: Labelled, rename: Callable[[str, int], str]) -> Labelled:
    """Each link's text is replaced by what `rename` makes of it and its target."""
    pieces, links, done, shift = [], [], 0, 0
    for start, end, target in labelled.links:
        if start >= done:
            name = rename(labelled.text[start:end], target)
            pieces += [labelled.text[done:start], name]
            links.append((start + shift, start + shift + len(name), target))
            done, shift = end, shift + len(name) - (end - start)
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
