"""The type of a mention that has no concept, from its name and the words beside it."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import chain, groupby, islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wikiweave.language.entity_types import (
    TYPES,
    context_features,
    fit,
    name_features,
    score,
)
from wikiweave.language.folding import fold
from wikiweave.language.tokens import HAS_HAN
from wikiweave.language.words import tag_chinese

MOST_EXAMPLES = 150_000

Example = tuple[str, str, int, int, str]

# A given mention may refer to something without naming it, which no link teaches. German and
# French pronouns fit things too, and a German noun cannot be told from a name by its case.
_PERSONAL_PRONOUNS = {
    "en": {"he", "him", "his", "himself", "she", "her", "hers", "herself"},
    "zh": {"他", "她"},
}
_OTHER_PRONOUNS = {
    "en": "i me my we us our you your it its they them their this that these those who which",
    "de": "ich wir uns du ihr er ihn ihm sein seine sie ihre ihnen es dieser diese dieses",
    "fr": "je nous tu vous il elle ils elles lui eux leur on son sa ses ce cela celui celle",
    "zh": "我 我们 你 你们 它 他们 她们 它们 其 这 那 该公司",
}
_NOUNS = {
    ("en", "organisation"): "academy agency airline army association band bank board club college "
    "commission committee company corporation council department firm foundation government "
    "institute institution laboratory ministry organisation organization parliament party school "
    "society team union university",
    ("en", "place"): "capital city continent country county district island lake mountain province "
    "region river state town village",
    ("fr", "organisation"): "association banque club comité compagnie conseil école entreprise "
    "équipe gouvernement institut ministère organisation parti société université",
    ("fr", "place"): "capitale commune fleuve île lac montagne pays province région village ville",
}
# Chinese has no capitals, and the graph may have no Chinese text, so jieba's tags have a say.
_CHINESE_TAGS = {"nr": "person", "nt": "organisation", "ns": "place"}
_TAG_WEIGHT = 4.0  # in log odds


def is_personal_pronoun(name: str, language: str) -> bool:
    """Whether a mention stands for a person without naming one."""
    pronouns = _PERSONAL_PRONOUNS.get(language, set())
    return name[:1].lower() + name[1:] in pronouns


def referent_type(name: str, language: str) -> str | None:
    """The type of what a pronoun or a phrase like `the state university` refers to, else None."""
    if is_personal_pronoun(name, language):
        return "person"
    return _noun_types(language).get(name.split()[-1]) if name.islower() else None


def is_reference(name: str, language: str) -> bool:
    """Whether a mention points to something without naming it, as `she` and `the company` do."""
    lower = name[:1].lower() + name[1:]
    if len(name) > 1 and name.isupper():
        return False
    return (
        referent_type(lower if " " in name else name, language) is not None
        or (lower if name.isascii() else fold(lower)) in _OTHER_PRONOUNS.get(language, "").split()
    )


@cache
def _noun_types(language: str) -> dict[str, str]:
    lists = ((type, nouns) for (own, type), nouns in _NOUNS.items() if own == language)
    singulars = {noun: type for type, nouns in lists for noun in nouns.split()}
    return singulars | {re.sub("y$", "ie", noun) + "s": type for noun, type in singulars.items()}


def train_typer(examples: Iterable[Example]) -> dict[str, NDArray[Any]]:
    """The arrays of a `Typer`, from the text, language, start, end and type of links."""
    names, languages, types = [], [], []
    contexts = []
    chosen = islice(chain(_typical_names(), _varied(examples)), MOST_EXAMPLES)
    for (text, language), links in groupby(chosen, lambda example: example[:2]):
        _, _, starts, ends, kinds = zip(*links, strict=True)
        contexts.append(context_features(text, starts, ends))
        names += [text[start:end] for start, end in zip(starts, ends, strict=True)]
        languages += [language] * len(starts)
        types += [TYPES.index(kind) for kind in kinds]
    spellings, context = name_features(names, languages), np.concatenate(contexts)
    # Each name is also shown alone. Else common words take the credit for the commonest type.
    features = np.block([[spellings, context], [spellings, np.zeros_like(context)]])
    return {"weights": fit(features, np.array(types * 2, np.intp)).astype(np.float16)}


def _typical_names() -> Iterator[Example]:
    source = (files("wikiweave.linker.mentions") / "typical_names.toml").read_text("utf-8")
    for language, types in tomllib.loads(source).items():
        for type, names in types.items():
            yield from ((name, language, 0, len(name), type) for name in names.split("; "))


def _varied(examples: Iterable[Example]) -> Iterator[Example]:
    """Each name once in a language, since unknown names resemble rare ones, not countries."""
    seen = set()
    for example in examples:
        text, language, start, end, _ = example
        if (name := (language, text[start:end])) not in seen:
            seen.add(name)
            yield example


class Typer:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._weights = arrays["weights"].astype(np.float32)

    def predict(self, text: str, language: str, spans: Sequence[tuple[int, int]]) -> list[str]:
        """A type for each span. Within the text, one name has one type."""
        if not spans:
            return []
        places: defaultdict[str, list[int]] = defaultdict(list)
        for index, (start, end) in enumerate(spans):
            places[text[start:end]].append(index)
        contexts = score(self._weights, context_features(text, *np.array(spans).T))
        scores = score(self._weights, name_features(list(places), [language] * len(places)))
        for row, (name, indices) in zip(scores, places.items(), strict=True):
            row += contexts[indices].sum(axis=0) / np.sqrt(len(indices))
            if language == "zh" and HAS_HAN.search(name) and (tagged := _tagged_type(name)):
                row[TYPES.index(tagged)] += _TAG_WEIGHT
        types = {name: TYPES[row.argmax()] for name, row in zip(places, scores, strict=True)}
        # `Okafor` is a person where `Jens Okafor` is one.
        persons = (name.split() for name, type in types.items() if type == "person")
        parts = {part for words in persons if len(words) > 1 for part in (words[0], words[-1])}
        for name, type in types.items():
            types[name] = referent_type(name, language) or ("person" if name in parts else type)
        return [types[text[start:end]] for start, end in spans]


def _tagged_type(name: str) -> str | None:
    return _CHINESE_TAGS.get(tag_chinese(name)[-1].tag[:2])
