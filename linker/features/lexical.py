"""Features of names and titles, which need no other term's meaning."""

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from wikiweave.cypher.layout import Header, Source
from wikiweave.linker.arrays import Flags, Floats, Ints, divide
from wikiweave.linker.candidates import Evidence
from wikiweave.linker.concepts import TITLE_LIKE, Title
from wikiweave.linker.features import Features
from wikiweave.linker.methods import Route
from wikiweave.linker.names import keyphraseness
from wikiweave.linker.scene import MOST_OCCURRENCES, Scene

_NEARBY_TOKENS = 8
_TYPES = ("person", "organisation", "place")


def over_occurrences(name: str, values: Floats, concept_of: Ints) -> Features:
    """Mean, maximum and minimum over all terms that have the row's concept as a candidate."""
    count = np.bincount(concept_of)
    highest = np.full(len(count), -np.inf, np.float32)
    lowest = np.full(len(count), np.inf, np.float32)
    np.maximum.at(highest, concept_of, values)
    np.minimum.at(lowest, concept_of, values)
    return {
        f"{name}_mean": divide(np.bincount(concept_of, values), count)[concept_of],
        f"{name}_max": highest[concept_of],
        f"{name}_min": lowest[concept_of],
    }


def prior(scene: Scene) -> Features:
    """HITS 3.3, feature 1."""
    own = scene.evidence[:, Evidence.PRIOR]
    return {"prior.own": own, **over_occurrences("prior.all", own, scene.concept_of)}


def is_acronym(short: str, long: str) -> bool:
    """Whether one key is the initials of another, with or without its short words."""
    tokens = long.split(" ")
    if len(tokens) < 2 or short[:1] != long[:1] or not short.isascii():
        return False
    initials = ("".join(t[0] for t in tokens if len(t) > least) for least in (0, 2, 3))
    return short.replace(" ", "") in initials


def string(scene: Scene) -> Features:
    """HITS 3.3, feature 2."""
    keys = [scene.terms[term].key for term in scene.term_of.tolist()]
    titles = [title.key for title in _titles(scene)]
    distance = process.cpdist(keys, titles, scorer=Levenshtein.normalized_distance)
    pairs = list(zip(keys, titles, strict=True))
    return {
        "string.distance": distance,
        **over_occurrences("string.distance", distance, scene.concept_of),
        "string.substring": np.array([key in title for key, title in pairs], np.float32),
        "string.acronym": np.array(
            [
                (len(key) < 12 and is_acronym(key, title))
                or (len(title) < 7 and is_acronym(title, key))
                for key, title in pairs
            ],
            np.float32,
        ),
    }


def name(scene: Scene) -> Features:
    evidence = scene.evidence
    sources = evidence[:, Evidence.SOURCES].astype(np.int64)
    indirect = evidence[:, Evidence.INDIRECT_SOURCES].astype(np.int64)
    flags = {
        "title": sources & (TITLE_LIKE - Source.REDIRECT),
        "redirect": sources & Source.REDIRECT,
        "listed": sources & (Source.DISAMBIGUATION | Source.BOLD),
        "direct": sources,
        "indirect_title": indirect & TITLE_LIKE,
    }
    counts = (Evidence.EXACT_COUNT, Evidence.VARIANT_COUNT, Evidence.INDIRECT_COUNT)
    return {
        **{f"name.{route.name.lower()}": np.sqrt(evidence[:, route]) for route in Route},
        **{f"name.{count.name.lower()}": np.log1p(evidence[:, count]) for count in counts},
        **{f"name.{flag}": (bits > 0).astype(np.float32) for flag, bits in flags.items()},
        "name.similarity": evidence[:, Evidence.SIMILARITY],
        "name.coverage": evidence[:, Evidence.COVERAGE],
    }


def title(scene: Scene) -> Features:
    """`Mercury (planet)` is likelier where `planet` is in the text, above all next to the name."""
    excerpt = scene.excerpt
    everywhere = set(excerpt.folded)
    everywhere |= {token[:5] for token in everywhere}
    titles = _titles(scene)
    rows = []
    for index, term in enumerate(scene.terms):
        own = set(term.key.split(" "))
        nearby: set[str] | None = None
        for found in titles[scene.offsets[index] : scene.offsets[index + 1]]:
            if found.key == term.key and not found.qualifier:
                rows.append((1.0, 0, 0, 0.0, 0.0, 0, 0.0, 0, 0, 0))
                continue
            if nearby is None:
                nearby = set()
                for span in term.spans[:MOST_OCCURRENCES]:
                    first, last = excerpt.tokens_of(span)
                    nearby.update(
                        excerpt.folded[max(first - _NEARBY_TOKENS, 0) : last + _NEARBY_TOKENS]
                    )
            extra = [token for token in found.tokens if token not in own]
            # The first letters stand in for a stem: `Canadian` shows `Canada`.
            absent = [token for token in extra if token[:5] not in everywhere]
            lost = own.difference(found.tokens)
            rows.append(
                (
                    0.0,
                    found.qualifier > 0,
                    min(len(extra), 6),
                    1 - len(absent) / len(extra) if extra else 0.0,
                    len(nearby.intersection(extra)) / len(extra) if extra else 0.0,
                    min(len(absent), 4),
                    len(lost) / len(own),
                    any(map(str.isdigit, absent)) or any(map(str.isdigit, lost)),
                    found.key.startswith(f"{term.key} "),
                    found.key.endswith(f" {term.key}"),
                )
            )
    names = (
        "same",
        "qualified",
        "extra",
        "in_text",
        "nearby",
        "absent",
        "lost",
        "other_number",
        "begins",
        "ends",
    )
    columns = np.array(rows, np.float32).reshape(-1, len(names)).T
    return {f"title.{name}": column for name, column in zip(names, columns, strict=True)}


def is_established(scene: Scene) -> Flags:
    """Whether an article or a translation vouches for a row's concept, and not just links."""
    translated = np.array([len(concept.titles) > 1 for concept in scene.vectors.concepts], bool)
    established: Flags = translated | (scene.vectors.headers[:, Header.ARTICLES] > 0)
    return established[scene.concept_of]


def popularity(scene: Scene) -> Features:
    headers = scene.vectors.headers[scene.concept_of]
    degrees = headers[:, Header.IN_DEGREE].astype(np.float32)
    types = np.array([concept.type for concept in scene.vectors.concepts])[scene.concept_of]
    established = is_established(scene).astype(np.float32)
    return {
        # Against its rivals only: how many concepts have translations depends on what is loaded.
        "popularity.established": established
        - divide(scene.term_sums(established), scene.term_sums(np.ones_like(established))),
        "popularity.degree": np.log1p(degrees),
        "popularity.share": np.sqrt(divide(degrees, scene.term_sums(degrees))),
        "popularity.article": (headers[:, Header.ARTICLES] > 0).astype(np.float32),
        # How much of what links to the concept does so by this name.
        "popularity.named_so": np.minimum(
            scene.evidence[:, Evidence.VARIANT_COUNT] / (degrees + 1), 1
        ),
        **{f"popularity.{kind}": (types == kind).astype(np.float32) for kind in _TYPES},
    }


def of_terms(scene: Scene) -> Features:
    """Features over terms, not rows: they say how likely NIL is."""
    exact, links, red, found, meanings, unknown = np.array(scene.usage, np.float32).reshape(-1, 6).T
    forms = [
        (
            min(term.key.count(" ") if term.key.isascii() else len(term.text.split()) - 1, 4),
            min(len(term.text.encode()), 40),
            term.text.islower() and not scene.excerpt.caseless,
            term.text.isupper(),
            any(map(str.isdigit, term.text)),
            term.embedded,
            bool(term.longer_forms),
        )
        for term in scene.terms
    ]
    names = ("words", "length", "lower", "upper", "digits", "embedded", "longer_form")
    columns = np.array(forms, np.float32).reshape(-1, len(names)).T
    return {
        **{f"mention.{name}": column for name, column in zip(names, columns, strict=True)},
        "mention.exact_links": np.log1p(exact),
        "mention.links": np.log1p(links),
        "mention.red_share": red / (links + 1),
        "mention.found": np.log1p(found),
        "mention.keyphraseness": np.sqrt(np.minimum(keyphraseness(links, found), 1)),
        "mention.meanings": np.log1p(meanings),
        "mention.unknown_longer_form": unknown,
        "mention.terms": np.full(len(forms), np.log1p(len(forms)), np.float32),
        "mention.names_only": np.full(len(forms), not scene.has_text, np.float32),
    }


def mention(scene: Scene) -> Features:
    return {name: values[scene.term_of] for name, values in of_terms(scene).items()}


def _titles(scene: Scene) -> list[Title]:
    wikis = scene.vectors.knowledge.wikis(scene.excerpt.language)
    titles = [concept.title(wikis) for concept in scene.vectors.concepts]
    rows = [titles[concept] for concept in scene.concept_of.tolist()]
    # Each name that a user gave an entity is as good as its title.
    for row in np.flatnonzero(scene.evidence[:, Evidence.SOURCES] >= int(Source.USER)).tolist():
        term = scene.terms[scene.term_of[row]]
        if rows[row].key != term.key:
            rows[row] = Title(term.text, term.key, term.key.split(" "), 0)
    return rows
