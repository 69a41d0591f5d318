"""News introduces a private person by age, trade and home town, which Wikipedia never does.

Such a person with a common name is somebody else, unless the words fit the known bearer.
"""

import re
from collections.abc import Iterator

from wikiweave.cypher.layout import Header
from wikiweave.linker.arrays import Flags, Ints
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.commonness import commonness
from wikiweave.linker.knowledge.name_index import keyphraseness
from wikiweave.linker.ranking.features import Features

_GOES_ON = r"(?:from|an?|aus|eine?|de|d['’]|une?|di)\b"
_AGE = re.compile(
    r"(?:, (?:aged? )?\d\d?(?: ans| años| anni)?,|,(?= an? \d\d?-year-old)"
    # Brackets also hold seeds and scores, as in `Andy Murray (2) of Britain`.
    rf"| \((?:1[6-9]|[2-9]\d)(?: ans)?\),?(?= {_GOES_ON}))"
    rf"(?P<more> (?:of\b|{_GOES_ON}))?"
)
_LITTLE_KNOWN = 4  # links
_LEAST_NOUN = 0.01  # keyphraseness
# The fit of the words that speaks for the known bearer: any beside the name, or much further off.
_FITS = {
    "words.article_local": 0.0,
    "words.windows_local": 0.0,
    "words.article_wide": 0.25,
    "words.windows_wide": 0.25,
}


def private_people(
    table: CandidateTable, features: Features, rows: Ints, linked: Flags
) -> Iterator[int]:
    """The terms that are linked to a person whom they do not mean."""
    if not table.has_text or not _FITS.keys() <= features.keys():
        return
    for index in linked.nonzero()[0].tolist():
        term, row = table.terms[index], rows[index]
        if " " not in term.key or (concept := table.concept(row)).type != "person":
            continue
        text = table.term_excerpts[index].text
        if not (age := _AGE.match(text, term.spans[0][1])):
            continue
        header, knowledge = concept.header(), table.vectors.knowledge
        is_own = concept.number >= knowledge.build.counts.get("Concept", 0)
        if is_own or any(features[name][row] > least for name, least in _FITS.items()):
            continue
        # The famous get their age too, but no more.
        is_little_known = header[Header.IN_DEGREE] <= _LITTLE_KNOWN
        is_introduced = age["more"] or is_little_known or _follows_a_noun(table, index)
        if is_introduced and commonness(term.key, knowledge):
            yield index


def _follows_a_noun(table: CandidateTable, index: int) -> bool:
    """One that is a name in Wikipedia, as a trade is."""
    excerpt = table.term_excerpts[index]
    first, _ = excerpt.tokens_of(table.terms[index].spans[0])
    if not first or excerpt.gap_before(first) != " ":
        return False
    word = excerpt.folded[first - 1]
    names = table.vectors.knowledge.names([word])[word]
    return any(
        keyphraseness(name.linked, name.found) >= _LEAST_NOUN
        for name in names
        if name.text.islower() and name.linked and name.language == table.language
    )
