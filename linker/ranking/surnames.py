"""After `George Clooney met Sarah Clooney`, `Clooney` is hers.

Wikipedia has too few such links to learn this from.
"""

from collections import defaultdict

from wikiweave.linker.arrays import Flags, Ints
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.concepts import Name


def strangers_surnames(table: CandidateTable, rows: Ints, linked: Flags) -> dict[int, int]:
    """The surnames linked to a person though the last full name before them is NIL, with that."""
    terms, excerpts = table.terms[: table.queries], table.excerpt_of.tolist()
    bearers: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for index, term in enumerate(terms):
        first_names, _, surname = term.key.rpartition(" ")
        if first_names:
            bearers[excerpts[index], surname].append(index)
    surnames = {}
    for index, term in enumerate(terms):
        earlier = [
            (span, full)
            for full in bearers.get((excerpts[index], term.key), ())
            for span in terms[full].spans
            if span < term.spans[0]
        ]
        if earlier and linked[index] and table.concept(rows[index]).type == "person":
            _, full = max(earlier)
            if not linked[full]:
                surnames[index] = full
    # `Hotel Grieg` is nobody.
    first_words = {index: terms[full].key.partition(" ")[0] for index, full in surnames.items()}
    names = table.vectors.knowledge.names(set(first_words.values()))
    return {i: surnames[i] for i, word in first_words.items() if not _is_ordinary(names[word])}


def _is_ordinary(names: list[Name]) -> bool:
    """Whether a word is linked more often in lower case."""
    return sum(name.linked if name.text.islower() else -name.linked for name in names) > 0
