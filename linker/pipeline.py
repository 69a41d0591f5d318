"""Documents in, linked documents out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from wikiweave.documents.model import LONGEST_MENTION, Clique, Document, Mention
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.knowledge.details import add_details, shown_titles
from wikiweave.linker.mentions.cleaning import CleanText, clean
from wikiweave.linker.mentions.detection import Detector
from wikiweave.linker.mentions.excerpts import Excerpt, Span, split
from wikiweave.linker.mentions.finder import TermFinder
from wikiweave.linker.mentions.language import language_of
from wikiweave.linker.mentions.outside import outside_tagger
from wikiweave.linker.mentions.references import referent_type
from wikiweave.linker.mentions.short_forms import full_names
from wikiweave.linker.mentions.tagger import stored_tagger
from wikiweave.linker.mentions.terms import LongerForms
from wikiweave.linker.mentions.types import Reading, is_common_noun, types_of, with_kinds
from wikiweave.linker.mentions.votes import GIVEN, KEEPS_TYPE
from wikiweave.linker.model import Model
from wikiweave.linker.options import Options
from wikiweave.linker.ranking.decision import decide
from wikiweave.linker.ranking.explanation import Explainer
from wikiweave.linker.ranking.passes import rank
from wikiweave.linker.results import Linked
from wikiweave.tasks import batched

_EXCERPTS_AT_ONCE = 64


class _Draft:
    """What has been found of one document so far."""

    def __init__(
        self, document: Document, language: str, text: CleanText, forms: LongerForms
    ) -> None:
        self.document = document
        self.language = language
        self.text = text  # spans count in this one, until the document is finished
        self.forms = forms
        self.readings: list[Reading] = []
        self.answers: list[dict[str, Any]] = []  # beside the readings
        self.found: dict[Span, tuple[int, float]] = {}  # a reading's index, the span's probability
        self.short_forms: set[Span] = set()  # which have the reading of their full name
        self.context: list[tuple[int, int, int, float]] = []
        self.explainers: list[tuple[Explainer, int]] = []  # with an excerpt's index in its table


@dataclass(frozen=True)
class Linker:
    """One build, one model and one set of options. A document's result depends on nothing else."""

    knowledge: Knowledge
    model: Model
    tagger: str  # the id of the graph's
    options: Options
    allowed: frozenset[int] | None = None

    def __call__(self, batch: Sequence[tuple[Document, LongerForms]]) -> list[Linked]:
        """Each document comes with the full names that are known before its first word."""
        drafts = [self._draft(document, forms) for document, forms in batch]
        knowledge, own, options = self.knowledge, self.knowledge.own, self.options
        tagger = stored_tagger(knowledge, self.tagger)
        tag = outside_tagger(options.tagger) if options.tagger else tagger
        detector = Detector(tag, tagger.is_ordinary, own, options.concepts)
        finder = TermFinder(knowledge, knowledge, own, detector)
        generator = CandidateGenerator(knowledge, knowledge, self.model.method, self.allowed, own)
        for some in batched(self._excerpts(drafts), _EXCERPTS_AT_ONCE):
            excerpts, owners = zip(*some, strict=True)
            terms = finder.terms(excerpts, [draft.forms for draft in owners])
            readings: list[list[Reading]] = []
            for table in generator.tables(excerpts, terms):
                readings += self._link(table, owners[len(readings) :])
            for draft, its in zip(owners, with_kinds(excerpts, readings, tagger), strict=True):
                draft.readings += its
        linked = [self._finish(draft) for draft in drafts]
        mentions = (each.document.mentions or () for each in linked)
        languages = (draft.language for draft in drafts)
        add_details(knowledge, zip(languages, mentions, strict=True), options.include)
        return linked

    def language(self, document: Document) -> str:
        named = document.language or self.options.language
        return language_of(document.text, named, self.knowledge)

    def given(self, document: Document) -> list[Mention] | None:
        return None if self.options.detect else document.mentions

    def _draft(self, document: Document, forms: LongerForms) -> _Draft:
        language = self.language(document)
        text = clean(document.text, language, self.knowledge, raw=self.given(document) is None)
        return _Draft(document, language, text, forms)

    def _excerpts(self, drafts: list[_Draft]) -> Iterator[tuple[Excerpt, _Draft]]:
        # A table holds one language.
        for draft in sorted(drafts, key=lambda draft: draft.language):
            given = self.given(draft.document)
            spans = None if given is None else [draft.text.cleaned((m.start, m.end)) for m in given]
            for excerpt in split(draft.text.text, draft.language, spans):
                yield excerpt, draft

    def _link(self, table: CandidateTable, drafts: Sequence[_Draft]) -> list[list[Reading]]:
        """The readings of each excerpt. `drafts` begin with those that the excerpts belong to."""
        model = self.model
        ranking = rank(table, model, model.method)
        for draft, context in zip(drafts, ranking.contexts(), strict=False):
            draft.context += context
        if not table.queries:
            return [[] for _ in table.excerpts]
        decisions = decide(ranking, model, model.method, restricted=self.allowed is not None)
        explainer = Explainer(ranking, decisions, model)
        return [self._read(explainer, i, drafts[i]) for i in range(len(table.excerpts))]

    def _read(self, explainer: Explainer, excerpt: int, draft: _Draft) -> list[Reading]:
        options, table, decisions = self.options, explainer.table, explainer.decisions
        offset, wikis = table.excerpts[excerpt].offset, explainer.wikis
        readings = []
        for index in table.queries_of(excerpt):
            term, concept, answer = table.terms[index], None, dict[str, Any](title=None)
            if options.link and decisions.linked[index]:
                concept = table.concept(decisions.rows[index])
                answer = self.describe(concept, draft.language)
            if options.explain or "candidates" in options.include:
                answer["candidates"] = explainer.candidates(index)
            if options.explain:
                answer["explanation"] = explainer.explanation(index)
            for tag in term.tags:
                draft.found[tag.start + offset, tag.end + offset] = (
                    len(draft.answers),
                    tag.probability,
                )
            draft.answers.append(answer)
            is_title = concept is not None and concept.title(wikis).key == term.key
            readings.append(
                Reading(term, None, concept, float(decisions.confidences[index]), is_title)
            )
        if options.explain:
            draft.explainers.append((explainer, excerpt))
        return readings

    def describe(self, concept: Concept, language: str) -> dict[str, Any]:
        titles = concept.titles_by_wiki()
        wikis = self.knowledge.wikis(language)
        answer: dict[str, Any] = {"concept": concept.id}
        if concept.wikidata:
            answer["wikidata"] = concept.wikidata
        shown = shown_titles(self.knowledge, titles, language, self.options.include)
        answer |= {"title": concept.title_in(wikis), "titles": shown}
        if wiki := next((wiki for wiki in (*wikis, *titles) if wiki in titles), None):
            answer["url"] = self.knowledge.url(wiki, titles[wiki])
        return answer

    def _finish(self, draft: _Draft) -> Linked:
        document, text = draft.document, draft.text
        given = self.given(document)
        if given is None:
            self._revise(draft)
            spans = [span for span in sorted(draft.found) if _is_short(text.original(span))]
            given = [Mention(start=start, end=end) for start, end in map(text.original, spans)]
        else:
            spans = [text.cleaned((mention.start, mention.end)) for mention in given]
        types = types_of(draft.readings)
        mentions = [
            self._answered(m, span, types, draft) for m, span in zip(given, spans, strict=True)
        ]
        cliques = list(self._cliques(draft, spans))
        context = draft.context
        if text.starts is not None:
            context = [(*text.original((a, b)), number, weight) for a, b, number, weight in context]
        return Linked(self.answered(document, draft.language, mentions, cliques), context)

    def _revise(self, draft: _Draft) -> None:
        """Mend the found mentions by what linking has shown."""
        readings, full = draft.readings, full_names(draft.readings)
        for span, (index, probability) in list(draft.found.items()):
            if not self.options.concepts and is_common_noun(readings[index]):
                del draft.found[span]
            elif index in full:
                draft.found[span] = (full[index], probability)
                draft.short_forms.add(span)
        if self.options.explain:
            _withdraw_support(draft)

    def _answered(
        self, mention: Mention, span: Span, types: list[str | None], draft: _Draft
    ) -> Mention:
        index, probability = draft.found[span]
        start, end, reading = mention.start, mention.end, draft.readings[index]
        fields = draft.answers[index] | mention.other_keys()
        if self.options.link:
            fields["confidence"] = round(reading.confidence * probability, 4)
        # `the university` refers to an organisation, though its concept is none.
        kind = mention.type
        if not kind and self.given(draft.document) is not None:
            kind = referent_type(reading.term.text, draft.language)
        if kind or types[index] is None:
            fields[KEEPS_TYPE] = GIVEN if mention.type else True
        text = draft.document.text[start:end]
        return Mention(
            start=start, end=end, text=text, type=kind or types[index] or "other", **fields
        )

    def answered(
        self, document: Document, language: str, mentions: list[Mention], cliques: list[Clique]
    ) -> Document:
        fields = {key: getattr(document, key) for key in document.model_fields_set & {"id", "text"}}
        fields |= document.model_extra or {}  # in their order, which the set has lost
        fields |= {"language": document.language or language, "mentions": mentions}
        if self.options.explain:
            fields["cliques"] = cliques
        return Document(**fields)

    def include(self, mentions: list[Mention], language: str) -> None:
        add_details(self.knowledge, [(language, mentions)], self.options.include)

    @staticmethod
    def _cliques(draft: _Draft, spans: list[Span]) -> Iterator[Clique]:
        if not draft.explainers:
            return
        places = {span: i for i, span in enumerate(spans) if span not in draft.short_forms}
        for explainer, excerpt in draft.explainers:
            table = explainer.table
            firsts = {term: table.first_span(term) for term in table.queries_of(excerpt)}
            yield from explainer.cliques(
                {term: places[span] for term, span in firsts.items() if span in places}
            )


def _withdraw_support(draft: _Draft) -> None:
    """A reading that no mention has kept supports nothing."""
    concepts = [answer.get("concept") for answer in draft.answers]
    dropped = set(concepts) - {concepts[index] for index, _ in draft.found.values()}
    for answer in draft.answers:
        support = answer["explanation"].support
        support[:] = [each for each in support if each.concept not in dropped]


def _is_short(span: Span) -> bool:
    return span[1] - span[0] <= LONGEST_MENTION
