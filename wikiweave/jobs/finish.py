"""Where a job's results meet what the user has: saved clusters, corrections and saving."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from wikiweave.cypher.queries import corrections
from wikiweave.documents.model import Document
from wikiweave.errors import UsageError
from wikiweave.jobs.engine import Engine
from wikiweave.linker.job_types import of_types
from wikiweave.linker.pipeline import Linker
from wikiweave.own.options import Saving


class Finish:
    def __init__(
        self,
        engine: Engine,
        linker: Linker,
        saving: Saving | None,
        *,
        clusters: bool,
        corrected: bool,
    ) -> None:
        if saving and not corrected:
            raise UsageError("Saved documents are always corrected. Leave out corrected=False.")
        self._engine, self._linker, self._saving = engine, linker, saving
        self._recognises, self._overlay = False, None
        if corrected:
            stamp = corrections.stamp(graph := engine.graph)
            self._recognises = clusters and stamp.clusters > 0
            if stamp.corrected is not None:
                from wikiweave.own.corrections.overlay import Overlay, current_rules

                if (rules := current_rules(graph, stamp)).standing:
                    self._overlay = Overlay(
                        linker, engine.knowledge, rules, clusters=clusters or bool(saving)
                    )

    def noted(self, documents: Iterable[Document]) -> Iterator[Document]:
        """Pass the job's input through this."""
        return self._overlay.noted(documents) if self._overlay else iter(documents)

    @contextmanager
    def __call__(
        self, results: Iterator[Document], notify: Callable[[str], None], *, in_memory: bool
    ) -> Iterator[Iterator[Document]]:
        engine, overlay = self._engine, self._overlay
        if self._saving:
            from wikiweave.own.saving import saved_documents

            types = self._linker.options.types
            results = map(overlay.worth_saving, results) if overlay else of_types(results, types)
            with saved_documents(
                engine.database, engine.knowledge, results, self._saving, notify, overlay
            ) as saved:
                yield saved
            return
        if self._recognises:
            from wikiweave.own.saving import recognised

            results = recognised(engine.knowledge, results, in_memory=in_memory)
        yield map(overlay, results) if overlay else results
