"""A spaCy pipeline component: `nlp.add_pipe("wikiweave")`."""

import os
from collections.abc import Iterable, Iterator
from functools import cache

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.util import filter_spans

from wikiweave.api import Weave, connect
from wikiweave.documents.model import Document, Mention
from wikiweave.tasks import batched

NIL = "NIL"  # as spaCy's own linker says it

_LABELS = {"person": "PERSON", "organisation": "ORG", "place": "LOC"}
_NUMERIC = ["CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"]

Span.set_extension("wikiweave", default=None, force=True)


class Linker:
    """Sets `kb_id` and `._.wikiweave` on the entities, which it finds if nothing before it did."""

    def __init__(self, home: str | None, language: str | None, skip_labels: list[str]) -> None:
        self.home = home
        self.language = language
        self.skip_labels = skip_labels

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        weave = _connection(self.home, os.getpid())
        for batch in batched(docs, batch_size):
            documents = list(map(self._document, batch))
            linked = weave.link_many(documents, language=self.language)
            for doc, given, result in zip(batch, documents, linked, strict=True):
                _annotate(doc, result.mentions or [], found=given.mentions is None)
                yield doc

    def _document(self, doc: Doc) -> Document:
        if not doc.has_annotation("ENT_IOB"):
            return Document(text=doc.text)
        mentions = [
            Mention(start=entity.start_char, end=entity.end_char)
            for entity in doc.ents
            if entity.label_ not in self.skip_labels
        ]
        return Document(text=doc.text, mentions=mentions)


def _annotate(doc: Doc, mentions: list[Mention], found: bool) -> None:
    spans = []
    for mention in mentions:
        label = _LABELS.get(mention.type or "", "MISC")
        if span := doc.char_span(mention.start, mention.end, label, alignment_mode="expand"):
            spans.append((span, mention))
    if found:
        doc.set_ents(filter_spans(span for span, _ in spans))
    entities = {(entity.start, entity.end) for entity in doc.ents}
    answers = {(s.start, s.end): mention for s, mention in spans if (s.start, s.end) in entities}
    for (start, end), mention in answers.items():
        for token in doc[start:end]:
            token.ent_kb_id_ = mention.concept or NIL
        doc[start:end]._.wikiweave = mention.model_dump(exclude_unset=True)


@cache
def _connection(home: str | None, process: int) -> Weave:
    """One for each process: spaCy forks, and a child must not use its parent's sockets."""
    return connect(home=home)


@Language.factory(
    "wikiweave",
    assigns=["doc.ents", "token.ent_kb_id"],
    default_config={"home": None, "skip_labels": _NUMERIC},
)
def make_linker(nlp: Language, name: str, home: str | None, skip_labels: list[str]) -> Linker:
    return Linker(home, None if nlp.lang == "xx" else nlp.lang, skip_labels)
