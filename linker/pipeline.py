"""Documents in, linked documents out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from wikiweave.cypher.queries import linking
from wikiweave.documents.model import Clique, Document, Mention
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.mentions.detection import RuleFinder, is_common_noun
from wikiweave.linker.mentions.excerpts import Excerpt, Span, split
from wikiweave.linker.mentions.finder import TermFinder
from wikiweave.linker.mentions.language import language_of
from wikiweave.linker.mentions.terms import LongerForms
from wikiweave.linker.mentions.types import Typer, referent_type
from wikiweave.linker.model import Model
from wikiweave.linker.options import Options
from wikiweave.linker.ranking.decision import Decisions, decide
from wikiweave.linker.ranking.explanation import Explainer
from wikiweave.linker.ranking.passes import rank
from wikiweave.linker.results import Linked
from wikiweave.tasks import batched

_EXCERPTS_AT_ONCE = 64


class _Draft:
    """What has been found of one document so far."""

    def __init__(self, document: Document, language: str, forms: LongerForms) -> None:
        self.document = document
        self.language = language
        self.forms = forms
        self.answers: dict[Span, dict[str, Any]] = {}
        self.context: list[tuple[int, int, int, float]] = []
        self.explainers: list[Explainer] = []


@dataclass(frozen=True)
class Linker:
    """One build, one model and one set of options. A document's result depends on nothing else."""

    knowledge: Knowledge
    model: Model
    options: Options
    allowed: frozenset[int] | None = None

    def __call__(self, batch: Sequence[tuple[Document, LongerForms]]) -> list[Linked]:
        """Each document comes with the full names that are known before its first word."""
        drafts = [_Draft(document, self.language(document), forms) for document, forms in batch]
        knowledge, own = self.knowledge, self.knowledge.own
        finder = TermFinder(knowledge, knowledge, own, RuleFinder(knowledge, self.options.concepts))
        generator = CandidateGenerator(knowledge, knowledge, self.model.method, self.allowed, own)
        for some in batched(self._excerpts(drafts), _EXCERPTS_AT_ONCE):
            excerpts, owners = zip(*some, strict=True)
            terms = finder.terms(excerpts, [draft.forms for draft in owners])
            for table, draft in zip(generator.tables(excerpts, terms), owners, strict=True):
                self._link(table, draft)
        return [self._finish(draft) for draft in drafts]

    def language(self, document: Document) -> str:
        named = document.language or self.options.language
        return language_of(document.text, named, self.knowledge)

    def given(self, document: Document) -> list[Mention] | None:
        return None if self.options.detect else document.mentions

    def _excerpts(self, drafts: list[_Draft]) -> Iterator[tuple[Excerpt, _Draft]]:
        for draft in drafts:
            given = self.given(draft.document)
            spans = None if given is None else [(mention.start, mention.end) for mention in given]
            for excerpt in split(draft.document.text, draft.language, spans):
                yield excerpt, draft

    def _link(self, table: CandidateTable, draft: _Draft) -> None:
        options, model, offset = self.options, self.model, table.excerpt.offset
        ranking = rank(table, model, model.method)
        draft.context += ranking.context()
        if not table.queries:
            return
        decisions = decide(ranking, model, model.method, restricted=self.allowed is not None)
        explainer = Explainer(ranking, decisions, model)
        for term, answer in self._answers(ranking.table, decisions):
            if options.link:
                answer["confidence"] = round(float(decisions.confidences[term]), 4)
            if options.explain or "candidates" in options.include:
                answer["candidates"] = explainer.candidates(term)
            if options.explain:
                answer["explanation"] = explainer.explanation(term)
            for start, end in table.terms[term].spans:
                draft.answers[start + offset, end + offset] = answer
        if options.explain:
            draft.explainers.append(explainer)

    def _answers(
        self, table: CandidateTable, decisions: Decisions
    ) -> Iterator[tuple[int, dict[str, Any]]]:
        """Each term's concept and type, but for the found terms that turn out to be no names."""
        excerpt, language = table.excerpt, table.excerpt.language
        linked = (decisions.linked & self.options.link).tolist()
        terms = table.terms[: table.queries]
        unknown = [term.spans[0] for term, known in zip(terms, linked, strict=True) if not known]
        types = iter(self.model.read(Typer, "types").predict(excerpt.text, language, unknown))
        for index, term in enumerate(terms):
            if linked[index]:
                answer = self._describe(table.concept(decisions.rows[index]), language)
            else:
                answer = {"type": next(types), "title": None}
            if excerpt.given is not None:
                # `the university` refers to an organisation, though its concept is none.
                answer["type"] = referent_type(term.text, language) or answer["type"]
            elif not self.options.concepts and is_common_noun(
                term.text, language, answer["type"], answer.get("titles", {})
            ):
                continue
            yield index, answer

    def _describe(self, concept: Concept, language: str) -> dict[str, Any]:
        titles = concept.titles_by_wiki()
        wikis = self.knowledge.wikis(language)
        answer: dict[str, Any] = {"type": concept.type, "concept": concept.id}
        if concept.wikidata:
            answer["wikidata"] = concept.wikidata
        answer |= {"title": concept.title_in(wikis), "titles": titles}
        if wiki := next((wiki for wiki in (*wikis, *titles) if wiki in titles), None):
            answer["url"] = self.knowledge.url(wiki, titles[wiki])
        return answer

    def _finish(self, draft: _Draft) -> Linked:
        document, options = draft.document, self.options
        given = self.given(document)
        spans = sorted(draft.answers) if given is None else [(m.start, m.end) for m in given]
        extras = [{}] * len(spans) if given is None else [m.model_extra or {} for m in given]
        mentions = [
            Mention(start=start, end=end, text=document.text[start:end], **answer, **extra)
            for (start, end), extra in zip(spans, extras, strict=True)
            for answer in [draft.answers[start, end]]
            if not options.types or answer["type"] in options.types
        ]
        self._include(mentions, draft.language)
        cliques = list(self._cliques(draft, mentions))
        return Linked(self.answered(document, draft.language, mentions, cliques), draft.context)

    def answered(
        self, document: Document, language: str, mentions: list[Mention], cliques: list[Clique]
    ) -> Document:
        fields = {name: getattr(document, name) for name in document.model_fields_set - {"cliques"}}
        fields |= document.model_extra or {}
        fields |= {"language": document.language or language, "mentions": mentions}
        if self.options.explain:
            fields["cliques"] = cliques
        return Document(**fields)

    def _include(self, mentions: list[Mention], language: str) -> None:
        for key, fetch in (("abstract", linking.abstracts), ("aliases", linking.aliases)):
            if key in self.options.include:
                ids = list({mention.concept for mention in mentions if mention.concept})
                values = fetch(self.knowledge.graph, ids, language)
                for mention in mentions:
                    if mention.concept:
                        setattr(mention, key, values.get(mention.concept))

    @staticmethod
    def _cliques(draft: _Draft, mentions: list[Mention]) -> Iterator[Clique]:
        if not draft.explainers:
            return
        places = {(mention.start, mention.end): i for i, mention in enumerate(mentions)}
        for explainer in draft.explainers:
            table = explainer.table
            offset = table.excerpt.offset
            firsts = (term.spans[0] for term in table.terms[: table.queries])
            spans = ((start + offset, end + offset) for start, end in firsts)
            yield from explainer.cliques(
                {t: places[span] for t, span in enumerate(spans) if span in places}
            )
