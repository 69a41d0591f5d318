"""Mark the names of an article: its links, their later mentions, and other well-known names.

Editors link a name once, and many never. So a capital that nothing explains is marked as unsure.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wikiweave.language.folding import without_qualifier
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.capitals import CAPITALISE_NOUNS
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tagger.features import Evidence, Usage
from wikiweave.linker.mentions.tagger.words import Case, Gap, Words, term_of
from wikiweave.linker.mentions.tags import ADJECTIVE
from wikiweave.linker.training.tagger.anchors import Target, names_in
from wikiweave.linker.training.tagger.clues import LEAST_RATE, NAMING_RATE, Clues, Entry, Name
from wikiweave.linker.training.tagger.frames import titles_of
from wikiweave.linker.training.tagger.marks import (
    COMMON,
    ORGANISATION,
    OTHER,
    PERSON,
    PLACE,
    UNSURE,
    Known,
    Mark,
    Marked,
)

_LONGEST = 10  # words
_CONNECTIVES = frozenset({"of", "for", "de", "du", "von", "van"})


class Article(NamedTuple):
    text: str
    language: str
    subject: Target
    links: list[tuple[int, int, Target]]


def mark_names(articles: Sequence[Article], knowledge: Knowledge, usage: Usage) -> Iterator[Marked]:
    words = Words([Excerpt(article.text, article.language, None) for article in articles])
    clues = Clues(words, Evidence.of(words, knowledge, usage), usage)
    for number, article in enumerate(articles):
        nouns = article.language in CAPITALISE_NOUNS
        linked = []
        for start, end, target in article.links:
            first, last = words.covering(number, (start, end))
            if 0 < last - first <= _LONGEST:
                linked += names_in(first, last, target, clues, nouns=nouns)
        labeller = _Labeller(clues, article.subject, linked, nouns)
        names = labeller.names(*words.offsets[number : number + 2].tolist())
        names = (_without_title(name, clues, article.language) for name in names)
        marks = [Mark(*words.span(first, last), kind, known) for first, last, kind, known in names]
        yield Marked(article.text, article.language, marks)


def _without_title(name: Name, clues: Clues, language: str) -> Name:
    """Editors link `Pope Francis` whole, though he is `Francis` as `President Lee` is `Lee`."""
    is_titled = name.kind == PERSON and clues.strings[name.first].lower() in titles_of(language)
    if is_titled and name.size > 1 and clues.capitals[name.first + 1]:
        return name._replace(first=name.first + 1)
    return name


class _Labeller:
    def __init__(self, clues: Clues, subject: Target, linked: list[Name], nouns: bool) -> None:
        self._clues, self._nouns = clues, nouns
        self._links = {name.first: name for name in linked}
        self._aliases: dict[tuple[int, ...], Name] = {}  # by their words' terms
        title = without_qualifier(subject.title)
        words = TOKEN.findall(title.partition(",")[0] if subject.type == PLACE else title)
        if words and (subject.type != OTHER or (words[-1][0].isupper() and len(words) > 1)):
            self._remember(words, Name(0, 0, subject.type, Known.BY_OTHERS))
        for name in linked:
            self._remember(clues.strings[name.first : name.last], name)
        self._beginnings = {terms[0] for terms in self._aliases}

    def _remember(self, words: list[str], name: Name) -> None:
        """A name, and the shorter forms in which it may come again."""
        if name.kind >= UNSURE:
            return
        self._aliases[tuple(map(term_of, words))] = name
        shorter = []
        if name.kind == PERSON and 1 < len(words) <= 4 and not words[1].islower():
            shorter = [
                word for word in (words[0], words[-1]) if len(word) > 2 and word[-1].islower()
            ]
        elif name.kind == ORGANISATION and len(words) > 1:
            shorter = ["".join(word[0] for word in words if word[0].isupper())]
        for word in shorter:
            self._aliases.setdefault((term_of(word),), name._replace(known=Known.FULLY))

    def names(self, low: int, high: int) -> Iterator[Name]:
        """Of those words, in order."""
        run: list[Name] = []
        for name in self._spread(low, high):
            if run and not self._together(run[-1], name):
                yield from self._settled(run)
                run = []
            run.append(name)
        yield from self._settled(run)

    def _spread(self, word: int, high: int) -> Iterator[Name]:
        """The links, the names between them, and an unsure one for each capital that is left."""
        clues, limits = self._clues, iter([*sorted(self._links), high])
        limit = next(limits)
        while word < high:
            while limit < word:
                limit = next(limits)
            name = self._links.get(word)
            if name is None and (clues.capitals[word] or clues.cases[word] == Case.NONE):
                name = self._unlinked(word, limit)
            if name:
                yield name
            word = name.last if name else word + 1

    def _unlinked(self, first: int, limit: int) -> Name | None:
        clues = self._clues
        is_letter = clues.cases[first] == Case.LETTER
        is_ordinary = clues.mostly_lower[first] and (clues.opens[first] or is_letter)
        for last in range(min(limit, first + _LONGEST), first, -1):
            if last - first == 1 and (is_ordinary or clues.is_date(first, last)):
                return None
            if not clues.may_end_a_name(last - 1):
                continue
            if alias := self._alias(first, last):
                return alias
            if (entry := clues.entries.get((first, last))) and not clues.is_date(first, last):
                kind = self._known_kind(first, last, entry)
                if kind != UNSURE:
                    return Name(first, last, kind)
        is_noun = self._nouns and clues.attributive[first]
        if not clues.capitals[first] or is_noun or (is_letter and clues.opens[first]):
            return None
        return Name(first, first + 1, UNSURE)

    def _alias(self, first: int, last: int) -> Name | None:
        clues = self._clues
        if clues.terms[first] not in self._beginnings:
            return None
        alias = self._aliases.get(tuple(clues.terms[first:last]))
        if alias and all(
            gap < Gap.COMMA or gap == Gap.STOP for gap in clues.gaps[first + 1 : last]
        ):
            return alias._replace(first=first, last=last)
        return None

    def _known_kind(self, first: int, last: int, entry: Entry) -> int:
        clues = self._clues
        if not clues.capitals[first]:
            least = NAMING_RATE if entry.kind == OTHER else LEAST_RATE
            is_name = entry.keyphraseness >= least and (
                last - first > 1 or len(clues.strings[first]) > 1
            )
            return entry.kind if is_name else UNSURE
        if last - first > 1:
            is_phrase = clues.mostly_lower[first] and clues.opens[first] and not entry.is_title
            if entry.kind == PLACE and not entry.is_title and clues.is_adjective(last - 1):
                return ADJECTIVE
            return UNSURE if is_phrase else entry.kind
        is_name_itself = entry.is_title and entry.kind in (PERSON, ORGANISATION)
        if self._nouns:
            return COMMON if entry.kind == OTHER else entry.kind
        if entry.is_proper and clues.is_adjective(first) and not is_name_itself:
            return ADJECTIVE
        return (
            UNSURE if clues.often_lower[first] and clues.cases[first] != Case.UPPER else entry.kind
        )

    def _together(self, left: Name, right: Name) -> bool:
        """Whether the two may be parts of one name that nobody linked."""
        clues = self._clues
        if COMMON in (left.kind, right.kind) or clues.cases[right.first] == Case.NONE:
            return False
        if left.last < right.first:
            is_connected = right.first - left.last <= 2 and clues.strings[left.last] in _CONNECTIVES
            return is_connected and left.kind == UNSURE
        is_abbreviated = left.kind == UNSURE and len(clues.strings[left.last - 1]) <= 3
        gap = clues.gaps[right.first]
        return gap <= Gap.SPACE or (gap == Gap.STOP and is_abbreviated)

    def _settled(self, run: list[Name]) -> list[Name]:
        if len(run) < 2:
            return run
        clues, (*before, last) = self._clues, run
        unsure = [name.first for name in before if name.kind == UNSURE]
        if last.kind == PERSON and all(name.kind != PERSON for name in before):
            has_titles = self._nouns or all(map(clues.is_honorific, unsure))
            is_whole = last.size > 1 or last.known or len(before) == len(unsure) == 1
            if has_titles and is_whole:
                # `British Prime Minister Tony Blair`
                return [name for name in before if name.kind not in (UNSURE, OTHER)] + [last]
        whole = Name(run[0].first, last.last, UNSURE)
        are_forenames = not any(clues.often_lower[word] for word in unsure) and all(
            name.kind in (PERSON, UNSURE) for name in before
        )
        if last.kind == PERSON and are_forenames and whole.size <= 4:
            return [whole._replace(kind=PERSON)]
        are_links = [bool(name.known) and name.kind != UNSURE for name in run]
        return run if all(are_links[run[0].kind == ADJECTIVE :]) else [whole]
