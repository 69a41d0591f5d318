"""News writes a company with its legal form, and Wikipedia's links too seldom to learn from."""

from collections.abc import Iterator

from wikiweave.language.folding import name_key, without_qualifier
from wikiweave.linker.arrays import Ints
from wikiweave.linker.candidates.probes import plain_forms
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.mentions.companies import is_company


def company_verdicts(table: CandidateTable, rows: Ints) -> Iterator[tuple[int, bool]]:
    """Found companies that no link spells so, with whether their best row is right."""
    for index, row in enumerate(rows.tolist()):
        key = table.terms[index].key
        if row < 0 or not is_company(key) or table.usage[index].exact_links:
            continue
        if table.excerpts[table.excerpt_of[index]].given is None:
            verdict = is_the_company(key, table.concept(row))
            if verdict is not None:
                yield index, verdict


def is_the_company(key: str, concept: Concept) -> bool | None:
    """`Teradyne Inc` is Teradyne, and `Canada Ltd` is not Canada. None leaves it open."""
    is_organisation = concept.type == "organisation"
    title = name_key(without_qualifier(concept.name))
    if not is_organisation and concept.is_established():
        return None if key.rpartition(" ")[2] in title.split(" ") else False  # `Bath Spa`
    # Where only links attest a concept, its type is a guess.
    has_a_name = " " in concept.name and concept.name.istitle()
    is_same = not plain_forms(title).isdisjoint(plain_forms(key))
    return True if is_same and (is_organisation or has_a_name) else None
