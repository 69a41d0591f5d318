"""Link any number of documents with one build and one model."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from itertools import chain, groupby
from operator import itemgetter

from xxhash import xxh3_64_hexdigest

from wikiweave.documents.model import Document
from wikiweave.linker import parts
from wikiweave.linker.mentions.terms import LongerForms
from wikiweave.linker.pipeline import Linker
from wikiweave.linker.results import Linked
from wikiweave.tasks import INLINE, ordered_map

_BATCH_CHARACTERS = 100_000
_BATCH_DOCUMENTS = 200


@dataclass(eq=False)
class _Long:
    document: Document
    language: str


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
        inputs = (
            linker.knowledge.build.id,
            linker.knowledge.revision,
            linker.model.id,
            linker.tagger,
            options,
        )
        return xxh3_64_hexdigest(repr(inputs).encode())

    def link(self, documents: Iterable[Document], executor: Executor = INLINE) -> Iterator[Linked]:
        """In the order given, with NIL mentions not yet clustered."""
        linker = self.linker
        # For each task under way: nothing, or the long document and the offset of its part.
        origins: deque[tuple[_Long | None, int]] = deque()

        def tasks() -> Iterator[list[tuple[Document, LongerForms]]]:
            for is_long, group in groupby(documents, lambda d: len(d.text) > parts.MOST_CHARACTERS):
                if not is_long:
                    for batch in batches(group):
                        origins.append((None, 0))
                        yield [(document, LongerForms()) for document in batch]
                    continue
                for document in group:
                    long = _Long(document, linker.language(document))
                    for part in parts.cut(document.text, long.language, linker.given(document)):
                        origins.append((long, part.offset))
                        yield [(part.document, part.forms)]

        done = ((*origins.popleft(), results) for results in ordered_map(executor, linker, tasks()))
        for long, its in groupby(done, itemgetter(0)):
            if long is None:
                yield from chain.from_iterable(results for _, _, results in its)
                continue
            of_parts = ((offset, linked) for _, offset, (linked,) in its)
            mentions, cliques, context = parts.join(of_parts, linker.given(long.document))
            yield Linked(linker.answered(long.document, long.language, mentions, cliques), context)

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
