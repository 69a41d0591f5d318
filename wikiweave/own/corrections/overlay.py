"""Lay the corrections over a job's results.

This comes after linking and clustering, and in the job's own process. So workers know nothing of
it, and a resumed job applies today's corrections to the answers that it recalls.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries.corrections import Stamp, Target, read_corrections
from wikiweave.documents.model import Candidate, Document, Explanation, Mention
from wikiweave.linker.clustering.ids import cluster_id
from wikiweave.linker.clustering.preclusters import cluster_key
from wikiweave.linker.job_types import set_mentions
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.language import language_of
from wikiweave.linker.pipeline import Linker
from wikiweave.own.corrections.rules import Answer, Fix, Rules

_PASSED_ON = {"start", "end", "text", "confidence", "candidates"}


@lru_cache(1)
def current_rules(graph: Graph, stamp: Stamp) -> Rules:
    """A service reads them again only when the stamp has changed."""
    return Rules(read_corrections(graph))


class Overlay:
    def __init__(
        self, linker: Linker, current: Callable[[], Knowledge], rules: Rules, *, clusters: bool
    ) -> None:
        self._current = current
        self._linker, self._rules, self._clusters = linker, rules, clusters
        self._given: deque[bool] = deque()  # for each document under way
        self._described: dict[tuple[str, str], dict[str, Any]] = {}

    def noted(self, documents: Iterable[Document]) -> Iterator[Document]:
        """The job's input. Where it gives the mentions, none is added or taken away."""
        for document in documents:
            self._given.append(self._linker.given(document) is not None)
            yield document

    def worth_saving(self, document: Document) -> Document:
        """With the mentions that have a wanted type before or after they are corrected."""
        if wanted := self._linker.options.types:
            answers = _answers(document)
            fixes = self._rules.fixes(document.text, answers, self._rules.in_unsaved(document))
            types = {span: fix.type_for(answers.get(span)) for span, fix in fixes.items()}
            mentions = document.mentions or ()
            set_mentions(
                document, [m for m in mentions if wanted & {m.type, types.get((m.start, m.end))}]
            )
        return document

    def __call__(self, document: Document, key: str | None = None) -> Document:
        """Call it once for each noted document, in order. `key` is that of a saved one."""
        rules, is_given = self._rules, self._given.popleft()
        placed = rules.in_unsaved(document) if key is None else rules.in_saved(key)
        answers = _answers(document)
        if not (fixes := rules.fixes(document.text, answers, placed, adds=not is_given)):
            return document
        language = language_of(document.text, document.language, self._linker.knowledge)
        added = sorted(fixes.keys() - answers.keys())
        found = [Mention(start=a, end=b, text=document.text[a:b]) for a, b in added]
        mentions, corrected = [], []
        for mention in (*(document.mentions or ()), *found):
            span = mention.start, mention.end
            if (fix := fixes.get(span)) is None:
                mentions.append(mention)
            elif is_given or not fix.removed:
                corrected.append(self._corrected(mention, fix, answers.get(span), language))
                mentions.append(corrected[-1])
        self._linker.include(corrected, language)
        set_mentions(document, sorted(mentions, key=lambda m: m.start) if added else mentions)
        return document

    def _corrected(self, old: Mention, fix: Fix, answer: Answer | None, language: str) -> Mention:
        options, target = self._linker.options, fix.target
        fields = dict(old.other_keys())
        if target is None and not fix.removed:
            fields |= {key: getattr(old, key) for key in old.model_fields_set}
        else:
            fields |= {key: getattr(old, key) for key in old.model_fields_set & _PASSED_ON}
            fields |= self._answer(None if fix.removed else target, old, language)
        fields |= {"type": fix.type_for(answer), "corrections": fix.numbers}
        mention = Mention(**fields)
        if fix.is_sure and options.link:
            mention.confidence = 1.0
            if options.explain or "candidates" in options.include:
                mention.candidates = _candidates(mention)
            if options.explain:
                summary, nil = "You said so in a correction.", float(mention.concept is None)
                mention.explanation = Explanation(
                    summary=summary, nil=nil, rival=None, reasons=[], support=[]
                )
        elif options.explain:
            mention.explanation = old.explanation
        return mention

    def _answer(self, target: Target | None, old: Mention, language: str) -> dict[str, Any]:
        options = self._linker.options
        is_allowed = target and (options.only is None or target.id in options.only)
        if target and not target.is_cluster and is_allowed and options.link:
            if (target.id, language) not in self._described:
                self._described[target.id, language] = self._describe(target, language)
            return self._described[target.id, language]
        if not self._clusters:
            return {"title": None}
        if target is None:
            cluster = old.cluster or cluster_id(cluster_key(old.text or ""), "no name")
        elif target.is_cluster:
            cluster = target.id
        else:
            cluster = cluster_id(cluster_key(target.name), target.id)
        return {"title": None, "cluster": cluster}

    def _describe(self, target: Target, language: str) -> dict[str, Any]:
        knowledge = self._current()  # a stream outlasts loads
        linker = replace(self._linker, knowledge=knowledge)
        for concept in knowledge.concepts(knowledge.numbers([target.id]), language).values():
            return linker.describe(concept, language)
        return {"concept": target.id, "title": target.name, "titles": {}}  # a load dropped it


def _answers(document: Document) -> dict[tuple[int, int], Answer]:
    return {
        (m.start, m.end): Answer(m.concept or m.cluster, m.concept is None, m.type)
        for m in document.mentions or ()
    }


def _candidates(mention: Mention) -> list[Candidate]:
    """The user's choice has all the probability."""
    listed = {
        each.concept: each.model_copy(update={"score": 0.0}) for each in mention.candidates or ()
    }
    if not mention.concept:
        return list(listed.values())
    before = listed.pop(mention.concept, None)
    chosen = Candidate(
        concept=mention.concept,
        title=mention.title or mention.concept,
        score=1.0,
        prior=before.prior if before else 0.0,
        found_by="correction",
    )
    return [chosen, *listed.values()]
