"""An excerpt's terms: the mentions to link, and the other names that serve as their context."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from wikiweave.language.folding import name_key
from wikiweave.language.tokens import HAS_HAN
from wikiweave.linker.mentions.acronyms import definitions
from wikiweave.linker.mentions.capitals import capitalised_runs, headline_tokens, opens_sentence
from wikiweave.linker.mentions.excerpts import Excerpt, Span
from wikiweave.linker.mentions.references import is_personal_pronoun
from wikiweave.linker.mentions.spotting import Spot, without_overlaps
from wikiweave.linker.mentions.tags import Tag

_NAME_DOTS = "·•‧・"

MOST_CONTEXT_TERMS = 32  # twice as many cost a tenth more time, and link no better


@dataclass(slots=True)
class Term:
    """All occurrences of a name, which share one sense per discourse."""

    text: str
    key: str
    query: bool  # False for a term that is only context
    weight: float  # how far to trust that it names anything
    spans: list[Span] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)  # beside `spans`, for a term to link
    ngrams: tuple[str, ...] = ()  # keys of known n-grams around it
    longer_forms: list[str] = field(default_factory=list)
    embedded: bool = False  # in a longer run of capitalised words
    free_capital: bool = False  # whether any word would have a capital wherever it stands


class LongerForms:
    """The names of several words that a document has used, by the short forms they may take."""

    def __init__(self) -> None:
        self._forms: dict[str, list[str]] = {}  # the latest two
        self.defined: dict[str, str] = {}  # the acronyms that the text has spelled out

    def add(self, strings: Sequence[str], key: str) -> None:
        tokens = key.split(" ")
        if not 1 < len(tokens) <= 8 or len(tokens) != len(strings):
            return
        shorter = {
            " ".join(part) for n in range(1, len(tokens)) for part in (tokens[:n], tokens[-n:])
        }
        initials = [
            token[0] for token, string in zip(tokens, strings, strict=True) if not string.islower()
        ]
        for letters in (initials, [token[0] for token in tokens]):
            if len(letters) > 1:
                shorter.add("".join(letters).upper())
        self._note(shorter, key)

    def add_parts(self, name: str) -> None:
        """Chinese has no spaces, but puts a dot between the parts of a foreign name."""
        if len(parts := re.split(f"[{_NAME_DOTS}]", name)) > 1:
            self._note({name_key(parts[0]), name_key(parts[-1])}, name_key(name))

    def _note(self, shorter: set[str], key: str) -> None:
        for short in shorter:
            earlier = [form for form in self._forms.get(short, ()) if form != key]
            self._forms[short] = [*earlier[-1:], key]

    def of_keys(self, keys: Iterable[str]) -> "LongerForms":
        """A copy with only what mentions with those keys could ask for."""
        some = LongerForms()
        shorter = (short for key in keys for short in (key, key.replace(" ", "").upper()))
        some._forms = {short: self._forms[short] for short in shorter if short in self._forms}
        some.defined = dict(self.defined)
        return some

    def of(self, text: str, key: str) -> list[str]:
        forms = list(self._forms.get(key, ()))
        if text.isupper():
            forms += self._forms.get(key.replace(" ", "").upper(), ())
        return forms


def gather_terms(
    excerpt: Excerpt, mentions: Sequence[Tag], spots: Sequence[Spot], forms: LongerForms
) -> list[Term]:
    """The mentions' terms, then the likeliest of the other spots."""
    spans = [(tag.start, tag.end) for tag in mentions]
    bounds = list(map(excerpt.tokens_of, spans))
    forms.defined.update(definitions(excerpt.text, spans))
    in_headline = headline_tokens(excerpt)
    # A tagger has told names from the capitals around them.
    runs = [] if excerpt.given is None else list(capitalised_runs(excerpt))
    runs = [run for run in runs if run[0] not in in_headline]
    run_at = {token: run for run in runs for token in range(*run)}
    spots_at = defaultdict(list)
    for found in spots:
        if found.last - found.first > 1:
            for token in range(found.first, found.last):
                spots_at[token].append(found)

    terms: dict[tuple[str, tuple[str, ...]], Term] = {}
    for tag, span, (first, last) in zip(mentions, spans, bounds, strict=True):
        text = excerpt.text[slice(*span)]
        ngrams = tuple(
            found.key
            for found in spots_at.get(first, ())
            if found.last >= last and found.last - found.first > last - first
        )[-2:]
        if text in forms.defined:
            text, ngrams = forms.defined[text], ()
        if (term := terms.get((text, ngrams))) is None:
            run = run_at.get(first, (first, last))
            embedded = run[0] < first or run[1] > last
            # A pronoun has no name to look up: `He` is not helium.
            key = "" if is_personal_pronoun(text, excerpt.language) else name_key(text)
            term = Term(text, key, True, 1.0, ngrams=ngrams, embedded=embedded)
            term.free_capital = text[0].isupper() and not text.isupper()
            terms[text, ngrams] = term
        if term.free_capital and first not in in_headline:
            term.free_capital = opens_sentence(excerpt.text, span[0])
        term.spans.append(span)
        term.tags.append(tag)
    queries = list(terms.values())

    context: dict[str, Term] = {}
    others = without_overlaps(spots, bounds)
    for found in others:
        span = excerpt.span(found.first, found.last)
        if found.key not in context:
            weight = min(1.0, 1.5 * found.keyphraseness**0.5)
            context[found.key] = Term(excerpt.text[slice(*span)], found.key, False, weight)
        context[found.key].spans.append(span)

    strings = excerpt.tokens.strings
    for first, last in [*runs, *((found.first, found.last) for found in others), *bounds]:
        if last - first < 2:
            continue
        if HAS_HAN.match(strings[first]):
            forms.add_parts(excerpt.text[slice(*excerpt.span(first, last))])
        elif excerpt.caseless or not strings[first].islower():
            forms.add(strings[first:last], excerpt.key(first, last))
    for term in queries:
        term.longer_forms = forms.of(term.text, term.key)

    linked = {term.key for term in queries}
    rest = [term for key, term in context.items() if key not in linked]
    return queries + sorted(rest, key=lambda term: -term.weight)[:MOST_CONTEXT_TERMS]
