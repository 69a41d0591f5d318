"""From a term to the concepts that it may mean (HITS 3.4.1, and further routes)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz
from rapidfuzz.distance import Prefix

from wikiweave.cypher.layout import Source
from wikiweave.language.folding import simplify
from wikiweave.linker.concepts import TITLE_LIKE, Name
from wikiweave.linker.methods import Method, Route
from wikiweave.linker.names import NameIndex
from wikiweave.linker.terms import Term

MOST_DIRECT = 24
MOST_INDIRECT = 3
MOST_FOR_CONTEXT = 3
LEAST_CONTEXT_PRIOR = 0.05

_LEXICON = int(Source.LEXICON)
_LEGAL_FORMS = frozenset({
    "inc", "incorporated", "corp", "corporation", "co", "company", "ltd", "limited", "plc", "llc",
    "llp", "lp", "pty", "ag", "gmbh", "kg", "se", "sa", "spa", "nv", "bv", "ab", "asa", "oy", "and",
})  # fmt: skip
_MOST_PROBED = 12  # tokens; a longer mention is only looked up whole

Names: TypeAlias = Mapping[str, list[Name]]


class Evidence(IntEnum):
    """A candidate's columns. The first ones hold its prior on each `Route`."""

    EXACT_COUNT = len(Route)
    VARIANT_COUNT = len(Route) + 1
    INDIRECT_COUNT = len(Route) + 2
    SOURCES = len(Route) + 3  # of the mention's own names
    INDIRECT_SOURCES = len(Route) + 4
    SIMILARITY = len(Route) + 5  # of the mention and the closest name that led here
    COVERAGE = len(Route) + 6  # the most of the mention's information that such a name has
    PRIOR = len(Route) + 7  # on the most direct route of the mention's own names


class Usage(NamedTuple):
    """How Wikipedia uses a term's own names."""

    exact_links: int
    links: int
    red_links: int
    found: int
    meanings: int
    unknown_longer_form: bool


class Probe(NamedTuple):
    key: str
    route: Route
    similarity: float = 1.0
    coverage: float = 1.0


class Candidates(NamedTuple):
    evidence: dict[int, list[float]]  # by concept number
    usage: Usage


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
    if key[-4:].isalpha():
        probes.append(Probe(key[:-1], Route.INFLECTION, 1 - 1 / len(key)))
    return [probe for probe in probes if probe.route in method.routes]


def further_probes(
    term: Term, names: list[Name], index: NameIndex, context: NDArray[np.uint32], method: Method
) -> list[Probe]:
    """The costlier searches, as far as the term's own names leave room for doubt."""
    key, tokens = term.key, term.key.split(" ")
    if not term.query or not key or len(tokens) > _MOST_PROBED or len(key) > 200:
        return []
    counts = [count for name in names for _, count, _ in name.meanings]
    probes = []
    if Route.LONGER_TITLE in method.routes and not (counts and max(counts) > 0.9 * sum(counts) + 5):
        titles = index.containing(key, context, 4)
        probes += [Probe(title, Route.LONGER_TITLE, len(key) / len(title)) for title in titles]
    if not counts and Route.INFLECTION in method.routes:
        probes += [Probe(plain, Route.VARIANT) for plain in plain_forms(key)]
    if sum(counts) < 3:
        others = [(part, Route.PART, len(part) / len(key)) for part in _parts(tokens)]
        endings = [key[:-n] for n in (2, 3) if len(tokens[-1]) > n + 2] + [key + "s"]
        others += [(other, Route.INFLECTION, fuzz.ratio(key, other) / 100) for other in endings]
        if Route.NEAR_SPELLING in method.routes:
            near = index.spelled_like(key, 2 if counts else 5)
            others += [(other, Route.NEAR_SPELLING, similarity) for other, similarity in near]
        rarities = (1 - np.log(index.title_shares(tokens) + 1e-6)).tolist()
        probes += [Probe(*other, _coverage(tokens, rarities, other[0])) for other in others]
    return [probe for probe in probes if probe.route in method.routes]


def plain_forms(key: str) -> set[str]:
    """A name without an article, a legal form, or an `and` that a title writes as `&`."""
    forms = {key.removeprefix("the ")}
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


@dataclass(frozen=True)
class Gatherer:
    """Turns the names that probes found into candidates."""

    names: Names
    language: str
    degrees: Mapping[int, int] | memoryview
    method: Method
    allowed: frozenset[int] | None

    def candidates(self, term: Term, probes: list[Probe]) -> Candidates:
        keys = sorted({probe.key for probe in probes if probe.route == Route.VARIANT})
        direct = [name for key in keys for name in self.names[key]]
        own = [name for name in direct if name.language == self.language]
        text = term.text if term.text.isascii() else simplify(term.text)
        exact = [name for name in own if name.text == text or simplify(name.text) == text]
        foreign = [name for name in direct if name.language != self.language]

        evidence: dict[int, list[float]] = {}
        limit = MOST_DIRECT if term.query else MOST_FOR_CONTEXT
        decided = False
        pooled = self._priors(own)
        for route, priors in (
            (Route.EXACT, pooled if len(exact) == len(own) else self._priors(exact)),
            (Route.VARIANT, pooled),
            (Route.OTHER_LANGUAGE, self._priors(foreign)),
        ):
            for prior, number, count, sources in priors[:limit]:
                if (
                    not term.query
                    and number not in evidence
                    and (decided or prior < LEAST_CONTEXT_PRIOR)
                ):
                    continue
                row = evidence.setdefault(number, [0.0] * (len(Route) + len(Evidence)))
                row[route] = prior
                if not decided:
                    row[Evidence.PRIOR] = prior
                row[Evidence.SOURCES] = int(row[Evidence.SOURCES]) | sources
                row[Evidence.SIMILARITY] = row[Evidence.COVERAGE] = 1.0
                if route == Route.OTHER_LANGUAGE:
                    row[Evidence.INDIRECT_COUNT] = count
                else:
                    row[Evidence.EXACT_COUNT + route] = count
            decided = decided or bool(priors)
        meanings = len(evidence)

        known_forms = 0
        for key, route, similarity, coverage in probes:
            if route <= Route.VARIANT or not (names := self.names[key]):
                continue
            priors = self._priors([n for n in names if n.language == self.language] or names)
            known_forms += bool(priors) and route == Route.LONGER_FORM
            for prior, number, count, sources in priors[:MOST_INDIRECT]:
                if prior < 0.15 and number not in evidence:
                    break
                row = evidence.setdefault(number, [0.0] * (len(Route) + len(Evidence)))
                row[route] = max(row[route], prior)
                row[Evidence.INDIRECT_COUNT] = max(row[Evidence.INDIRECT_COUNT], count)
                row[Evidence.INDIRECT_SOURCES] = int(row[Evidence.INDIRECT_SOURCES]) | sources
                row[Evidence.SIMILARITY] = max(row[Evidence.SIMILARITY], similarity)
                row[Evidence.COVERAGE] = max(row[Evidence.COVERAGE], coverage)

        links = sum(name.linked for name in own)
        usage = Usage(
            sum(name.linked for name in exact),
            links,
            max(0, links - sum(count for _, _, count, _ in pooled)),
            sum(name.found for name in exact or own),
            meanings,
            bool(term.longer_forms) and not known_forms,
        )
        return Candidates(evidence, usage)

    def _priors(self, names: list[Name]) -> list[tuple[float, int, int, int]]:
        """Prior, number, count and sources of the names' meanings, the likeliest first.

        This is HITS's equation 1 with one more link, shared out by incoming links, so that it
        also orders the meanings of a name that has no counts.
        """
        pooled: dict[int, tuple[int, int]] = {}
        for name in names:
            for number, count, sources in name.meanings:
                if sources == _LEXICON and not self.method.lexicon:
                    continue
                if number in pooled:
                    count, sources = count + pooled[number][0], sources | pooled[number][1]
                pooled[number] = count, sources
        if len(pooled) == 1:
            ((number, (count, sources)),) = pooled.items()
            priors = [(1.0, number, count, sources)]
        else:
            shares = [
                (self.degrees[number] + 1) * (1 if sources & TITLE_LIKE else 0.02)
                for number, (_, sources) in pooled.items()
            ]
            all_shares, links = sum(shares), sum(count for count, _ in pooled.values()) + 1
            priors = [
                ((count + share / all_shares) / links, number, count, sources)
                for (number, (count, sources)), share in zip(pooled.items(), shares, strict=True)
            ]
            priors.sort(reverse=True)
        if self.allowed is not None:
            return [meaning for meaning in priors if meaning[1] in self.allowed]
        return priors
