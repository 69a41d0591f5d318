"""Sentences of news, letters and posts, which no encyclopaedia has, filled with the wiki's names.

A language's file has `sentences`, and lists under `words` and under each kind of name. In any of
them, `{list}` stands for a random entry of that list; one of a kind's is marked as such a name.
The lists that the wiki supplies are in `Names`.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import compress
from random import Random
from typing import Any

import numpy as np

from wikiweave.cypher.layout import TYPES
from wikiweave.language.folding import without_qualifier
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.gazetteer import SHARES, Column
from wikiweave.linker.mentions.capitals import CAPITALISE_NOUNS
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger.words import Words
from wikiweave.linker.mentions.tags import KINDS
from wikiweave.linker.training.tagger.marks import Known, Mark, Marked

Names = dict[str, list[str]]
"""`known_person`, `known_organisation`, `known_place`, `known_other`; `first` and `last` names;
`town` for places of one word; `possessive` for organisations like `Macy's`;
`noun` for common nouns; `plain` for the other words of Chinese titles;
and `coined`, spliced from two names."""

_SLOT = re.compile(r"\{(\w+)\}")
_SAMPLED = 12_000
_MOST_TIMES = 3  # that a list has one name
_NAME_PARTS = re.compile("[ ·]")


@cache
def frames_of(language: str) -> dict[str, Any] | None:
    path = files(__name__) / f"{language}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else None


def ordinary_words(language: str) -> str:
    """Those that the language's frames have in lower case."""
    frames = frames_of(language) or {}
    text = _SLOT.sub(
        " ", " ".join([frames.get("sentences", ""), *frames.get("words", {}).values()])
    )
    return " ".join(sorted({word for word in TOKEN.findall(text) if word.islower()}))


@cache
def titles_of(language: str) -> frozenset[str]:
    """In lower case, the single words that stand before a person's name and are no part of it."""
    words = (frames_of(language) or {}).get("words", {})
    entries = "|".join(words.get(name, "") for name in ("office", "rank", "honorific"))
    return frozenset(entry.strip(" .\n").lower() for entry in entries.split("|"))


def sample_names(knowledge: Knowledge, language: str, random: Random) -> Names:
    seed = random.getrandbits(32)
    numbers, entries = knowledge.gazetteer.sample(language, _SAMPLED, np.random.default_rng(seed))
    is_sure = (entries[:, SHARES].max(axis=1, initial=0) > 0.8) & (
        entries[:, Column.POPULARITY] > 0
    )
    numbers, entries = numbers[is_sure], entries[is_sure]
    keys = list(map(knowledge.index.__getitem__, numbers.tolist()))
    spellings, times = knowledge.names(keys), Counter(keys)
    names: defaultdict[str, list[str]] = defaultdict(list)
    for key, entry in dict(zip(keys, entries, strict=True)).items():
        native = (name for name in spellings[key] if name.language == language)
        text = without_qualifier(max(native, key=lambda name: name.linked).text)
        if len(text) < 40 and not re.search(r"[\d,:!?(/\n{}]", text):
            for kind, name in _uses(text, TYPES[entry[SHARES].argmax()], language):
                names[kind] += [name] * min(times[key], _MOST_TIMES)
    parts = names["last"] + [name for name in names["known_place"] if name.isalpha()]
    for _ in range(min(len(parts), _SAMPLED // 6)):
        head, tail = random.choice(parts), random.choice(parts)
        names["coined"].append(head[: len(head) // 2 + 1] + tail[len(tail) // 2 :].lower())
    return dict(names)


def _uses(title: str, kind: str, language: str) -> Iterator[tuple[str, str]]:
    """The lists that a title adds to, each with what it adds."""
    words = Words([Excerpt(title, language, None)])
    capitals, parts = words.capitals, _NAME_PARTS.split(title)
    if not len(words) or (kind == "person" and parts[0].lower() in titles_of(language)):
        return
    if words.tags[0]:
        yield from (
            ("plain", word) for word in compress(words.strings, ~capitals) if word.isalpha()
        )
        is_name, is_noun = capitals.any(), not capitals.any()
    else:
        is_name = capitals[0] and capitals[-1]
        is_noun = len(words) == 1 and not title.isupper()
        is_noun &= language in CAPITALISE_NOUNS or title.islower()
    if kind == "other" and is_noun:
        yield "noun", title
    elif is_name:
        yield f"known_{kind}", title
    elif kind == "organisation" and capitals[0] and title.endswith("'s"):
        yield "possessive", title
    if kind == "place" and len(words) == 1:
        yield "town", title
    if kind == "person" and len(parts) == 2 and all(len(p) > 1 and p.isalpha() for p in parts):
        yield from zip(("first", "last"), parts, strict=True)


class Writer:
    def __init__(self, language: str, frames: dict[str, Any], names: Names, random: Random) -> None:
        self._language, self._random = language, random
        self._sentences = frames["sentences"].strip().split("\n")
        self._lists = {name: its for name, its in names.items() if its}
        self._kinds = {name: KINDS.index(kind) for kind in KINDS for name in frames.get(kind, ())}
        for section in ("words", *KINDS):
            for name, entries in frames.get(section, {}).items():
                # The file's own names count only where the wiki has few.
                self._lists[name] = [
                    *self._lists.get(name, ()),
                    *re.split(r"\s*\|\s*", entries.strip()),
                ]

    def sentence(self) -> Marked:
        marks: list[Mark] = []
        text = self._fill(self._random.choice(self._sentences).replace("\\n", "\n"), "", marks)
        if len(first := text[0].upper()) == 1:
            text = first + text[1:]
        return Marked(text, self._language, marks)

    def _fill(self, frame: str, text: str, marks: list[Mark] | None) -> str:
        """The text with the frame appended. Within a name, nothing is marked."""
        parts = _SLOT.split(frame)
        text += parts[0]
        for slot, literal in zip(parts[1::2], parts[2::2], strict=True):
            start, entry = len(text), self._random.choice(self._lists[slot.lower()])
            is_name = slot.lower() in self._kinds
            text = self._fill(entry, text, None if is_name else marks)
            text = text[:start] + _cased_like(slot, text[start:])
            if is_name and marks is not None:
                marks.append(Mark(start, len(text), self._kinds[slot.lower()], Known.FULLY))
            text += literal
        return text


def _cased_like(slot: str, text: str) -> str:
    """`{Job}` gives each word a capital, and `{PLACE}` each letter."""
    if slot.isupper():
        changed = text.upper()
    elif slot.istitle():
        changed = " ".join(word[:1].upper() + word[1:] for word in text.split(" "))
    else:
        return text
    return changed if len(changed) == len(text) else text
