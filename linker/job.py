"""Link any number of documents with one build and one model."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import asdict, dataclass

from xxhash import xxh3_64_hexdigest

from wikiweave.documents.model import Document
from wikiweave.linker.pipeline import Linker
from wikiweave.linker.results import Linked
from wikiweave.tasks import INLINE, ordered_map

_BATCH_CHARACTERS = 100_000
_BATCH_DOCUMENTS = 200


@dataclass(frozen=True)
class Job:
    linker: Linker

    @property
    def identity(self) -> str:
        """Equal for two jobs that give the same results."""
        linker = self.linker
        options = {
            name: sorted(value) if isinstance(value, frozenset) else value
            for name, value in asdict(linker.options).items()
        }
        parts = (linker.knowledge.build.id, linker.knowledge.revision, linker.model.id, options)
        return xxh3_64_hexdigest(repr(parts).encode())

    def link(self, documents: Iterable[Document], executor: Executor = INLINE) -> Iterator[Linked]:
        """In the order given, with NIL mentions not yet clustered."""
        for batch in ordered_map(executor, self.linker, batches(documents)):
            yield from batch

    def cluster(self, results: Iterable[Linked], executor: Executor = INLINE) -> Iterator[Document]:
        """The documents with their NIL mentions clustered. `results` is read several times."""
        from wikiweave.linker.clustering.clusterer import Clusterer

        return Clusterer(self.linker.knowledge, self.linker.model).cluster(results, executor)


def batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch: list[Document] = []
    characters = 0
    for document in documents:
        batch.append(document)
        characters += len(document.text)
        if characters >= _BATCH_CHARACTERS or len(batch) >= _BATCH_DOCUMENTS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
