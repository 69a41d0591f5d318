"""One line that says what the subject is."""

import re
from collections.abc import Sequence

from wikiweave.loader.wikitext.characters import GAP
from wikiweave.loader.wikitext.facts.boxes import Field
from wikiweave.loader.wikitext.facts.conventions import FactVocabulary
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.lead import first_sentence
from wikiweave.loader.wikitext.links import mark_links
from wikiweave.loader.wikitext.prose import plain_phrase
from wikiweave.loader.wikitext.site import Site

LONGEST = 160
_SHORTEST_CLAUSE = 30
_LONGEST_SUBJECT = 150
_TOP = 3000  # characters, in which the template stands
_WRITTEN = re.compile(rf"\{{\{{\s*+(?i:short description)\s*+\|(?:1=)?([^{{}}|{GAP}]++)[|}}]")
_ASIDE = re.compile(r"[(（][^()（）]*+[)）]")
_CLAUSE_END = re.compile(r"[,;:] |[，；]| (?:who|which|that|whose) ")


def describe(
    site: Site, vocabulary: FactVocabulary, wikitext: str, fields: Sequence[Field], abstract: str
) -> str | None:
    """The editors' own if there is one, else what the first sentence says that the subject is."""
    given = _WRITTEN.findall(wikitext, 0, _TOP)
    given += [field.value for field in fields if field.name == "description"]
    for text in given:
        line = plain_phrase(mark_links(text, site, "", Findings())[0])
        if line and "{{" not in line and line.lower() != "none":
            return _shortened(line)
    if "(" in abstract or "（" in abstract:
        abstract = _ASIDE.sub("", _ASIDE.sub("", abstract)).replace(" ,", ",")
    sentence = " ".join(first_sentence(abstract).split())
    if copula := vocabulary.copula.search(sentence, 0, _LONGEST_SUBJECT):
        sentence = sentence[copula.end() :]
    return _shortened(sentence.rstrip(" .。:")) or None


def _shortened(line: str) -> str:
    if len(line) <= LONGEST:
        return line
    ends = [end.start() for end in _CLAUSE_END.finditer(line, _SHORTEST_CLAUSE, LONGEST)]
    return line[: ends[-1]] if ends else line[: LONGEST - 1].rsplit(" ", 1)[0] + "…"
