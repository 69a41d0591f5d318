"""Cluster a job's NIL mentions."""

from wikiweave.documents.model import Document
from wikiweave.language.folding import name_key
from wikiweave.linker.knowledge import Knowledge
from wikiweave.linker.model import Model
from wikiweave.linker.results import Linked


class Clusterer:
    """One cluster for each name, across case and script (HITS 3.5.1)."""

    def __init__(self, knowledge: Knowledge, model: Model) -> None:
        self._clusters: dict[str, int] = {}

    def add(self, linked: Linked) -> None:
        for mention in linked.document.mentions or ():
            if mention.concept is None:
                self._clusters.setdefault(name_key(mention.text or ""), len(self._clusters) + 1)

    def finish(self) -> None:
        """Called when all documents have been added."""

    def label(self, ordinal: int, document: Document) -> None:
        for mention in document.mentions or ():
            if mention.concept is None:
                mention.cluster = f"NIL{self._clusters[name_key(mention.text or '')]:04d}"
