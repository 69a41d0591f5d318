"""The keys under which a term is looked up: its own (HITS 3.4.1), and those of further routes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz
from rapidfuzz.distance import Prefix

from wikiweave.linker.knowledge.name_index import NameIndex
from wikiweave.linker.mentions.companies import LEGAL_FORMS
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.methods import Method, Route

_LEGAL_FORMS = LEGAL_FORMS | {"and"}
_SPELLED_OUT = {"corp": "corporation", "co": "company", "ltd": "limited"}
_MOST_PROBED = 12  # tokens; a longer mention is only looked up whole
WELL_KNOWN = 10  # links, which have shown nearly all that a name means
_LEAST_SPELLING = 0.75


class Probe(NamedTuple):
    key: str
    route: Route
    similarity: float = 1.0
    coverage: float = 1.0


def first_probes(term: Term, method: Method) -> list[Probe]:
    """The keys that are always worth a look."""
    key = term.key
    probes = [Probe(key, Route.VARIANT)]
    if not term.query or not key:
        return probes
    if " " in key:
        probes.append(Probe(key.replace(" ", ""), Route.VARIANT))
    elif term.text.isupper() and len(key) <= 5:
        probes.append(Probe(" ".join(key), Route.VARIANT))
    probes += [Probe(other, Route.LONGER_NGRAM, len(key) / len(other)) for other in term.ngrams]
    probes += [
        Probe(other, Route.LONGER_FORM, len(key) / len(other)) for other in term.longer_forms
    ]
    return [probe for probe in probes if probe.route in method.routes]


def further_probes(
    term: Term, counts: list[int], index: NameIndex, context: NDArray[np.uint32], method: Method
) -> list[Probe]:
    """The costlier searches, as far as the `counts` of the term's own meanings leave doubt."""
    key, tokens = term.key, term.key.split(" ")
    if not key or len(tokens) > _MOST_PROBED or len(key) > 200:
        return []
    if sum(counts) >= WELL_KNOWN:
        return []
    probes = []
    if Route.LONGER_TITLE in method.routes:
        titles = index.containing(key, context, 4)
        probes += [Probe(title, Route.LONGER_TITLE, len(key) / len(title)) for title in titles]
    if key[-4:].isalpha():
        probes.append(Probe(key[:-1], Route.INFLECTION, 1 - 1 / len(key)))
    # For a name that has a meaning, these routes find the winner once in 4,000 candidates.
    if not counts:
        if Route.INFLECTION in method.routes:
            probes += [Probe(plain, Route.VARIANT) for plain in plain_forms(key)]
        others = [(part, Route.PART, len(part) / len(key)) for part in _parts(tokens)]
        endings = [key[:-n] for n in (2, 3) if len(tokens[-1]) > n + 2] + [key + "s"]
        others += [(other, Route.INFLECTION, fuzz.ratio(key, other) / 100) for other in endings]
        if Route.NEAR_SPELLING in method.routes:
            near = (its for its in index.spelled_like(key, 5) if its[1] >= _LEAST_SPELLING)
            others += [(other, Route.NEAR_SPELLING, similarity) for other, similarity in near]
        rarities = (1 - np.log(index.title_shares(tokens) + 1e-6)).tolist()
        probes += [Probe(*other, _coverage(tokens, rarities, other[0])) for other in others]
    return [probe for probe in probes if probe.route in method.routes]


def plain_forms(key: str) -> set[str]:
    """A name as a title has it: without an article or `and`, its legal form in full or gone."""
    stem, _, last = key.rpartition(" ")
    forms = {key.removeprefix("the ")}
    if stem and last in _SPELLED_OUT:
        forms.add(f"{stem} {_SPELLED_OUT[last]}")
    while len(tokens := key.split(" ")) > 1 and tokens[-1] in _LEGAL_FORMS:
        key = " ".join(tokens[:-1])
        forms.add(key)
    return forms | {form.replace(" and ", " ") for form in forms}


def _coverage(tokens: list[str], rarities: list[float], other: str) -> float:
    """The share of the tokens that another key has, endings aside; a rare one counts more."""
    theirs = other.split(" ")
    kept = (
        rarity
        for token, rarity in zip(tokens, rarities, strict=True)
        if any(_same_stem(token, their) for their in theirs)
    )
    return sum(kept) / sum(rarities)


def _same_stem(one: str, other: str) -> bool:
    shared = Prefix.similarity(one, other)
    return one == other or (
        shared > 3 and max(len(one), len(other)) - shared <= 3 and one.isalpha()
    )


def _parts(tokens: list[str]) -> Iterator[str]:
    """A name less some words at one end; of a single long word, the parts of a compound."""
    for cut in range(1, min(len(tokens), 4)):
        yield " ".join(tokens[cut:])
        yield " ".join(tokens[:-cut])
    if len(tokens) == 1 and len(word := tokens[0]) >= 10:
        for cut in range(4, min(len(word) - 4, 12)):
            yield word[cut:]
            yield word[:-cut]
