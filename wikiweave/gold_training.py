"""Turn users' labelled documents into training material."""

from collections.abc import Sequence

from wikiweave.documents.gold import has_links
from wikiweave.documents.model import Document
from wikiweave.errors import InputError
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.language import language_of
from wikiweave.linker.model import LABELLED
from wikiweave.linker.training.augmentation import Labelled
from wikiweave.linker.training.examples import NIL
from wikiweave.linker.training.trainer import Material, documents_of
from wikiweave.resolving import mentions_of, resolve_gold


def material_of(knowledge: Knowledge, gold: Sequence[Document], language: str | None) -> Material:
    """Mentions whose title the graph lacks are left out: they may be misspelt rather than NIL."""
    if not has_links(gold):
        raise InputError(
            "The gold has no links to train on. Give each mention a `title`, null for NIL."
        )
    gold, unresolved = resolve_gold(knowledge.graph, gold)
    numbers = knowledge.reader.numbers({m.concept for m in mentions_of(gold) if m.concept})
    documents = []
    for document in gold:
        links = [
            (mention.start, mention.end, numbers[mention.concept] if mention.concept else NIL)
            for mention in document.mentions or ()
            if not mention.concept or mention.concept in numbers
        ]
        code = language_of(document.text, document.language or language, knowledge)
        documents.append((code, Labelled(document.text, links)))
    source = LABELLED
    if unresolved:
        examples = ", ".join(repr(label) for label, _ in unresolved.most_common(3))
        source += f" (less {unresolved.total():,} links that the graph lacks, such as {examples})"
    return documents_of(documents, source)
