"""Write marked text again as people do: in headlines, in capitals, in lower case."""

import re
from collections.abc import Callable, Iterator
from random import Random

from wikiweave.linker.mentions.tags import ADJECTIVE
from wikiweave.linker.training.tagger.marks import COMMON, OTHER, UNSURE, Known, Marked

_SENTENCE_END = re.compile(r"(?<=\w{4}[.!?]) +|\n+|(?<=。)")
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")


def sentences(marked: Marked) -> Iterator[Marked]:
    marks, start = marked.marks[::-1], 0
    ends = [found.span() for found in _SENTENCE_END.finditer(marked.text)]
    for end, following in [*ends, (len(marked.text), 0)]:
        inside = []
        while marks and marks[-1].start < end:
            mark = marks.pop()
            kind = mark.kind if start <= mark.start and mark.end <= end else UNSURE
            inside.append(
                mark._replace(start=mark.start - start, end=min(mark.end, end) - start, kind=kind)
            )
        if end > start:
            yield marked._replace(text=marked.text[start:end], marks=inside)
        start = following


def with_unknown_names(marked: Marked, share: float, strangers: float, random: Random) -> Marked:
    """That share of the names is hidden, each wherever it stands; of `strangers`, the words too."""
    fates: dict[str, float] = {}
    marks = []
    for mark in marked.marks:
        name = marked.text[mark.start : mark.end].lower()
        # Without capitals, nothing would tell an unknown name of no type from any other word.
        is_telling = mark.kind != OTHER or name != name.upper()
        if mark.kind < ADJECTIVE and is_telling:
            luck = fates.setdefault(name, random.random()) / share
            if luck < 1:
                mark = mark._replace(known=Known.NOT if luck < strangers else Known.BY_ITS_WORDS)
        marks.append(mark)
    return marked._replace(marks=marks)


def restyled(marked: Marked, random: Random) -> Marked:
    """In one of the styles, which all keep the offsets."""
    (style,) = random.choices(list(_STYLES), list(_STYLES.values()))
    text = style(marked, random)
    if len(text) != len(marked.text):
        return marked
    if random.random() < 0.6 and text.endswith(".") and len(text) > 1:
        text = text[:-1]
    return marked._replace(text=text, one_case=text.islower() or text.isupper())


def _lower(marked: Marked, random: Random) -> str:
    return marked.text.lower()


def _careless(marked: Marked, random: Random) -> str:
    """Some names lose their capitals, and some other words gain them."""
    letters = list(marked.text)
    for word in _WORD.finditer(marked.text):
        if (luck := random.random()) < 0.08 and len(word[0]) > 2:
            letters[slice(*word.span())] = _same_length(
                word[0], str.upper if luck < 0.04 else str.capitalize
            )
    for start, end, kind, _ in marked.marks:
        if kind != COMMON:
            change = random.choices((str.lower, str.upper, str), (5, 1, 4))[0]
            letters[start:end] = _same_length(marked.text[start:end], change)
    return "".join(letters)


def _title(marked: Marked, random: Random) -> str:
    """Only English writes headlines so."""
    if marked.language != "en":
        return _lower(marked, random)
    shortest = random.choice((1, 4))
    return _WORD.sub(
        lambda word: word[0][0].upper() + word[0][1:] if len(word[0]) >= shortest else word[0],
        marked.text,
    )


def _upper(marked: Marked, random: Random) -> str:
    return marked.text.upper()


def _same_length(text: str, change: Callable[[str], str]) -> str:
    return changed if len(changed := change(text)) == len(text) else text


_STYLES = {_lower: 3, _careless: 3, _title: 2.5, _upper: 1.5}
