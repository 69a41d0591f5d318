"""Features of names and titles, which need no other term's meaning."""

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from wikiweave.cypher.layout import Header, Source
from wikiweave.language.folding import simplify
from wikiweave.linker.arrays import Flags, Floats, Ints, divide, lead, offsets_of, reduce_runs
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.candidates.occurrences import MOST_OCCURRENCES
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.concepts import TITLE_LIKE
from wikiweave.linker.knowledge.name_index import keyphraseness
from wikiweave.linker.mentions.companies import is_company
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.methods import Route
from wikiweave.linker.ranking.features import Features

_NEARBY_TOKENS = 8
_PLENTY = 40  # links
_MANY_MEANINGS = 24
_TYPES = ("person", "organisation", "place")


def attested(counts: Floats) -> Floats:
    """A few links are weak evidence. Beyond plenty, a count would only tell the wiki's size."""
    logarithms: Floats = np.log1p(np.minimum(counts, _PLENTY))
    return logarithms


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


def prior(table: CandidateTable) -> Features:
    """HITS 3.3, feature 1."""
    own = table.evidence[:, Evidence.PRIOR]
    return {"prior.own": own, **over_occurrences("prior.all", own, table.concept_of)}


def is_acronym(short: str, long: str) -> bool:
    """Whether one key is the initials of another, with or without its short words."""
    tokens, letters = long.split(" "), short.replace(" ", "")
    if len(tokens) < max(len(letters), 2) or short[:1] != long[:1] or not short.isascii():
        return False
    return letters in ("".join(t[0] for t in tokens if len(t) > least) for least in (0, 2, 3))


def string(table: CandidateTable) -> Features:
    """HITS 3.3, feature 2."""
    keys = [table.terms[term].key for term in table.term_of.tolist()]
    titles = [title.key for title in table.row_titles]
    distance = process.cpdist(keys, titles, scorer=Levenshtein.normalized_distance)
    pairs = list(zip(keys, titles, strict=True))
    return {
        "string.distance": distance,
        **over_occurrences("string.distance", distance, table.concept_of),
        "string.substring": np.array([key in title for key, title in pairs], np.float32),
        "string.acronym": np.array(
            [
                (len(key) < 12 and " " in title and is_acronym(key, title))
                or (len(title) < 7 and " " in key and is_acronym(title, key))
                for key, title in pairs
            ],
            np.float32,
        ),
    }


def name(table: CandidateTable) -> Features:
    evidence = table.evidence
    sources = evidence[:, Evidence.SOURCES].astype(np.int64)
    indirect = evidence[:, Evidence.INDIRECT_SOURCES].astype(np.int64)
    flags = {
        "title": sources & (TITLE_LIKE - Source.REDIRECT),
        "redirect": sources & Source.REDIRECT,
        "listed": sources & (Source.DISAMBIGUATION | Source.BOLD),
        "direct": sources,
        "indirect_title": indirect & TITLE_LIKE,
    }
    counts = {
        "exact": Evidence.EXACT_COUNT,
        "variant": Evidence.VARIANT_COUNT,
        "indirect": Evidence.INDIRECT_COUNT,
    }
    return {
        **{f"name.{route.name.lower()}": np.sqrt(evidence[:, route]) for route in Route},
        **{f"name.{how}_attested": attested(evidence[:, count]) for how, count in counts.items()},
        **{f"name.{flag}": (bits > 0).astype(np.float32) for flag, bits in flags.items()},
        "name.similarity": evidence[:, Evidence.SIMILARITY],
        "name.coverage": evidence[:, Evidence.COVERAGE],
    }


def title(table: CandidateTable) -> Features:
    """`Mercury (planet)` is likelier where `planet` is in the text, above all next to the name."""
    stems = {excerpt: {token[:5] for token in set(excerpt.folded)} for excerpt in table.excerpts}
    titles, offsets = table.row_titles, table.offsets.tolist()
    rows = []
    for index, (term, excerpt) in enumerate(zip(table.terms, table.term_excerpts, strict=True)):
        own, everywhere = set(term.key.split(" ")), stems[excerpt]
        nearby: set[str] | None = None
        for found in titles[offsets[index] : offsets[index + 1]]:
            if found.key == term.key and not found.qualifier:
                rows.append((1.0, 0, 0, 0.0, 0.0, 0, 0.0, 0, 0, 0))
                continue
            extra = [token for token in found.tokens if token not in own]
            # The first letters stand in for a stem: `Canadian` shows `Canada`.
            absent = [token for token in extra if token[:5] not in everywhere]
            if nearby is None and len(absent) < len(extra):
                nearby = _nearby(excerpt, term)
            lost = own.difference(found.tokens)
            rows.append(
                (
                    0.0,
                    found.qualifier > 0,
                    min(len(extra), 6),
                    1 - len(absent) / len(extra) if extra else 0.0,
                    len(nearby.intersection(extra)) / len(extra) if nearby and extra else 0.0,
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
    features = {f"title.{name}": column for name, column in zip(names, columns, strict=True)}
    # A title's first letter is a capital whatever it means, and its Chinese script is chance.
    terms = (table.terms[term] for term in table.term_of.tolist())
    same = [
        term.key == found.key and simplify(term.text[1:]) == simplify(found.text[1:])
        for term, found in zip(terms, titles, strict=True)
    ]
    return features | {"title.as_written": np.array(same, np.float32)}


def _nearby(excerpt: Excerpt, term: Term) -> set[str]:
    tokens: set[str] = set()
    for first, last in map(excerpt.tokens_of, term.spans[:MOST_OCCURRENCES]):
        tokens.update(excerpt.folded[max(first - _NEARBY_TOKENS, 0) : last + _NEARBY_TOKENS])
    return tokens


def title_in_concepts(table: CandidateTable, weights: Floats) -> Features:
    """`Major (United Kingdom)` is likelier where `British` was taken for the United Kingdom."""
    titles = [table.titles[concept] for concept in table.concept_of.tolist()]
    terms = table.term_of.tolist()
    # By excerpt, token and term, the weight of a fix point.
    named: dict[Excerpt, dict[str, dict[int, float]]] = {its: {} for its in table.excerpts}
    for row in np.argsort(weights, kind="stable")[np.count_nonzero(weights <= 0.1) :].tolist():
        by_token = named[table.term_excerpts[terms[row]]]
        for token in titles[row].tokens:
            by_token.setdefault(token, {})[terms[row]] = float(weights[row])
    shares = np.zeros(len(weights), np.float32)
    for row in range(table.query_rows):
        term = terms[row]
        if titles[row].key == table.terms[term].key and not titles[row].qualifier:
            continue
        if extra := set(titles[row].tokens).difference(table.terms[term].key.split(" ")):
            by_token = named[table.term_excerpts[term]]
            of_tokens = (by_token[token] for token in sorted(extra & by_token.keys()))
            shares[row] = sum(
                max((weight for other, weight in its.items() if other != term), default=0)
                for its in of_tokens
            ) / len(extra)
    return {"title.in_concepts": shares}


def is_established(table: CandidateTable) -> Flags:
    """Whether an article or a translation vouches for a row's concept, and not just links."""
    translated = np.array([len(concept.titles) > 1 for concept in table.vectors.concepts], bool)
    established: Flags = translated | (table.vectors.headers[:, Header.ARTICLES] > 0)
    return established[table.concept_of]


def popularity(table: CandidateTable) -> Features:
    headers = table.vectors.headers[table.concept_of]
    degrees = headers[:, Header.IN_DEGREE].astype(np.float32)
    types = np.array([concept.type for concept in table.vectors.concepts])[table.concept_of]
    established = is_established(table).astype(np.float32)
    return {
        # Against its rivals only: how many concepts have translations depends on what is loaded.
        "popularity.established": established
        - divide(table.term_sums(established), table.term_sums(np.ones_like(established))),
        "popularity.attested": attested(degrees),
        "popularity.degree_lead": lead(np.log1p(degrees), table.offsets),
        "popularity.share": np.sqrt(divide(degrees, table.term_sums(degrees))),
        "popularity.article": (headers[:, Header.ARTICLES] > 0).astype(np.float32),
        # How much of what links to the concept does so by this name.
        "popularity.named_so": np.minimum(
            table.evidence[:, Evidence.VARIANT_COUNT] / (degrees + 1), 1
        ),
        **{f"popularity.{kind}": (types == kind).astype(np.float32) for kind in _TYPES},
    }


def of_terms(table: CandidateTable) -> Features:
    """Features over terms, not rows: they say how likely NIL is."""
    if not table.of_terms:
        table.of_terms.update(_of_terms(table))
    return table.of_terms


def _of_terms(table: CandidateTable) -> Features:
    exact, links, red, found, meanings, unknown = np.array(table.usage, np.float32).reshape(-1, 6).T
    forms = [
        (
            min(term.key.count(" ") if term.key.isascii() else len(term.text.split()) - 1, 4),
            min(len(term.text.encode()), 40),
            term.text.islower() and not excerpt.caseless,
            term.text.isupper(),
            any(map(str.isdigit, term.text)),
            is_company(term.key),
            term.embedded,
            term.free_capital,
            bool(term.longer_forms),
        )
        for term, excerpt in zip(table.terms, table.term_excerpts, strict=True)
    ]
    names = (
        "words",
        "length",
        "lower",
        "upper",
        "digits",
        "legal_form",
        "embedded",
        "free_capital",
        "longer_form",
    )
    columns = np.array(forms, np.float32).reshape(-1, len(names)).T
    return {
        **{f"mention.{name}": column for name, column in zip(names, columns, strict=True)},
        "mention.exact_attested": attested(exact),
        "mention.attested": attested(links),
        "mention.red_share": red / (links + 1),
        "mention.keyphraseness": np.sqrt(np.minimum(keyphraseness(links, found), 1)),
        "mention.meanings": np.log1p(np.minimum(meanings, _MANY_MEANINGS)),
        "mention.unknown_longer_form": unknown,
        "mention.commonness": _commonness(table),
        "mention.terms": np.log1p(np.bincount(table.excerpt_of), dtype=np.float32)[
            table.excerpt_of
        ],
        "mention.names_only": np.full(len(forms), not table.has_text, np.float32),
    }


def _commonness(table: CandidateTable) -> Floats:
    """How many titles have each term's rarest word: strangers share a common name, not a slip."""
    tokens = [term.key.split(" ") for term in table.terms]
    shares = table.vectors.knowledge.index.title_shares([token for its in tokens for token in its])
    offsets = offsets_of(np.array(list(map(len, tokens)), np.int64))
    return reduce_runs(np.minimum, np.log1p(1e5 * shares), offsets)


def mention(table: CandidateTable) -> Features:
    return {name: values[table.term_of] for name, values in of_terms(table).items()}
