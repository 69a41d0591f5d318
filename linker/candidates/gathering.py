"""From the names that a term's probes found to its candidates, with the evidence for each."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from wikiweave.cypher.layout import Source
from wikiweave.language.folding import simplify
from wikiweave.linker.candidates.probes import WELL_KNOWN, Probe
from wikiweave.linker.knowledge.base import Degrees
from wikiweave.linker.knowledge.concepts import TITLE_LIKE, Name, Names
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.methods import Method, Route

MOST_INDIRECT = 3
MOST_FOR_CONTEXT = 3
LEAST_CONTEXT_PRIOR = 0.05

STRAY_LINKS, STRAY_PRIOR = 2, 0.01
"""A meaning that has only so few of a name's links, and no title like it, is a stray.

Strays are over a quarter of all candidates, and win under one mention in a thousand.
"""

REMOTE_PRIOR = 0.03
"""So is one below this that a well-known name has only in another spelling or language."""

_LEXICON, _ANCHOR = int(Source.LEXICON), int(Source.ANCHOR)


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


COLUMNS = len(Route) + len(Evidence)


class Usage(NamedTuple):
    """How Wikipedia uses a term's own names."""

    exact_links: int
    links: int
    red_links: int
    found: int
    meanings: int
    unknown_longer_form: bool


class Candidates(NamedTuple):
    evidence: dict[int, list[float]]  # by concept number
    usage: Usage


@dataclass(frozen=True)
class Gatherer:
    """Turns the names that probes found into candidates."""

    names: Names
    language: str
    degrees: Degrees
    method: Method
    allowed: frozenset[int] | None

    def candidates(self, term: Term, probes: list[Probe]) -> Candidates:
        keys = sorted({probe.key for probe in probes if probe.route == Route.VARIANT})
        direct = [name for key in keys for name in self.names[key]]
        own = [name for name in direct if name.language == self.language]
        text = simplify(term.text)
        exact = [name for name in own if simplify(name.text) == text]
        foreign = [name for name in direct if name.language != self.language]

        evidence: dict[int, list[float]] = {}
        meanings: set[int] = set()
        decided, drops_strays = False, self.allowed is None and not self.method.strays
        pooled = self._priors(own)
        written = pooled if len(exact) == len(own) else self._priors(exact)
        is_well_known = sum(name.linked for name in exact) >= WELL_KNOWN
        limit = None if term.query else MOST_FOR_CONTEXT
        for route, priors, counted in (
            (Route.EXACT, written, Evidence.EXACT_COUNT),
            (Route.VARIANT, pooled, Evidence.VARIANT_COUNT),
            (Route.OTHER_LANGUAGE, self._priors(foreign), Evidence.INDIRECT_COUNT),
        ):
            for prior, number, count, sources in priors[:limit]:
                if (row := evidence.get(number)) is None:
                    if not term.query and (decided or prior < LEAST_CONTEXT_PRIOR):
                        continue
                    meanings.add(number)
                    is_rare = prior < STRAY_PRIOR and count <= STRAY_LINKS
                    is_remote = is_well_known and decided and prior < REMOTE_PRIOR
                    if drops_strays and ((is_rare and sources == _ANCHOR) or is_remote):
                        continue
                    row = evidence[number] = [0.0] * COLUMNS
                    row[Evidence.SIMILARITY] = row[Evidence.COVERAGE] = 1.0
                row[route], row[counted] = prior, count
                if not decided:
                    row[Evidence.PRIOR] = prior
                row[Evidence.SOURCES] = int(row[Evidence.SOURCES]) | sources
            decided = decided or bool(priors)

        known_forms = 0
        for key, route, similarity, coverage in probes:
            if route <= Route.VARIANT or not (names := self.names[key]):
                continue
            priors = self._priors([n for n in names if n.language == self.language] or names)
            known_forms += bool(priors) and route == Route.LONGER_FORM
            for prior, number, count, sources in priors[:MOST_INDIRECT]:
                if prior < 0.15 and number not in evidence:
                    break
                row = evidence.setdefault(number, [0.0] * COLUMNS)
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
            len(meanings),
            bool(term.longer_forms) and not known_forms,
        )
        return Candidates(evidence, usage)

    def counts(self, key: str) -> list[int]:
        """Of those of a key's meanings that can be candidates."""
        meanings = self._meanings(self.names[key])
        return [n for number, n, _ in meanings if self.allowed is None or number in self.allowed]

    def _meanings(self, names: list[Name]) -> list[tuple[int, int, int]]:
        meanings = [meaning for name in names for meaning in name.meanings]
        return meanings if self.method.lexicon else [m for m in meanings if m[2] != _LEXICON]

    def _priors(self, names: list[Name]) -> list[tuple[float, int, int, int]]:
        """Prior, number, count and sources of the names' meanings, the likeliest first.

        This is HITS's equation 1 with one more link, shared out by incoming links, so that it
        also orders the meanings of a name that has no counts.
        """
        if not names:
            return []
        pooled: dict[int, tuple[int, int]] = {}
        for number, count, sources in self._meanings(names):
            if number in pooled:
                count, sources = count + pooled[number][0], sources | pooled[number][1]
            pooled[number] = count, sources
        if len(pooled) == 1:
            ((number, (count, sources)),) = pooled.items()
            priors = [(1.0, number, count, sources)]
        else:
            degrees = self.degrees
            shares = [
                (degrees[number] + 1) * (1 if sources & TITLE_LIKE else 0.02)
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
