"""The text before the first heading, which names the subject in bold and sums it up."""

import re

from wikiweave.loader.wikitext.characters import GAP
from wikiweave.loader.wikitext.prose import plain_phrase, without_emphasis

_PARAGRAPHS = 3
_BOLD = "\x07"
_MAX_TERM = 100
_MAX_TERMS = 10
_ENOUGH, _MAX_ABSTRACT = 250, 600  # characters
# Indented lines are hatnotes, as in "For other uses, see ...".
_PARAGRAPH = re.compile(rf"\n[ {GAP}]*+([^\s:*#;=_][^\n]*+(?:\n[^\s:*#;={GAP}-][^\n]*+)*)")
# A full stop after a short or capitalised word is mostly that of an abbreviation.
_SENTENCE_END = re.compile(
    r"[。！？]|[.!?](?:(?<=[^\W\d]{4}.)|(?<=\d{4}.)|(?<=[)\"”»].))(?= [^a-z\d(])"
)


def read_lead(text: str) -> tuple[list[str], str]:
    """The bold terms and the abstract, from wikitext whose links are marked."""
    paragraphs = _PARAGRAPH.findall(text.partition("\n=")[0])[:_PARAGRAPHS]
    terms = [
        plain_phrase(term).strip(" ,;:")
        for paragraph in paragraphs
        for line in paragraph.split("\n")
        for term in without_emphasis(line, _BOLD).split(_BOLD)[1:-1:2][:_MAX_TERMS]
    ]
    # Single letters are bold to explain an acronym.
    bold = [term for term in dict.fromkeys(terms) if 1 < len(term) <= _MAX_TERM][:_MAX_TERMS]
    summary = ""
    for paragraph in paragraphs or _PARAGRAPH.findall(text)[:1]:
        if len(summary) < _ENOUGH:
            summary = f"{summary} {plain_phrase(paragraph)}".strip()
    return bold, _first_sentences(summary)


def first_sentence(text: str) -> str:
    end = _SENTENCE_END.search(text)
    return text[: end.end()] if end else text


def _first_sentences(text: str) -> str:
    """Three sentences, or two long ones."""
    ends = [end.end() for end in _SENTENCE_END.finditer(text, 0, _MAX_ABSTRACT)]
    if len(text) <= _MAX_ABSTRACT:
        ends.append(len(text))
    if not ends:
        return text[:_MAX_ABSTRACT].rsplit(" ", 1)[0] + "…"
    return text[: ends[:2][-1] if ends[:2][-1] >= _ENOUGH else ends[:3][-1]]
