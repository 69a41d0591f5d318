"""What outlasts a job: the connection, the current build's knowledge, and the models."""

import threading
from concurrent.futures import Executor
from typing import Self

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries.linking import State, state
from wikiweave.database import Database
from wikiweave.errors import UsageError
from wikiweave.jobs.models import Models
from wikiweave.jobs.tagging import provide_tagger
from wikiweave.linker.job import Job
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.outside import outside_tagger
from wikiweave.linker.options import Options
from wikiweave.linker.pipeline import Linker
from wikiweave.tasks import INLINE, Progress, silent


class Engine:
    """Makes jobs. Thread-safe; it follows restarts of Neo4j and new builds."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._models = Models(database.home.caches)
        self._knowledge: Knowledge | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. A local server stays up."""
        self._knowledge = None
        self.database.close()

    @property
    def graph(self) -> Graph:
        return self.database.graph()

    def knowledge(self, progress: Progress = silent) -> Knowledge:
        """The linker's view of the current build."""
        return self._knowledge_of(state(self.database.graph(progress)))

    def job(
        self, options: Options, progress: Progress = silent, executor: Executor = INLINE
    ) -> Job:
        """Fix the build and the model. The executor serves only to train a missing model."""
        if options.tagger:
            outside_tagger(options.tagger)  # a wrong name is told before any work
        now = state(self.database.graph(progress))
        knowledge = self._knowledge_of(now)
        knowledge.prepare(progress)
        if options.model:
            model = self._models.of_file(options.model, knowledge, executor, progress)
        else:
            stored = now.models.get(options.method)
            model = self._models.of_graph(knowledge, options.method, stored, executor, progress)
        allowed = None if options.only is None else knowledge.numbers(options.only)
        if options.only and not allowed:
            raise UsageError("only has no id of this graph. Give concept ids, like 'en:Oslo'.")
        tagger = self._tagger(knowledge, now, executor, progress)
        return Job(Linker(knowledge, model, tagger, options, allowed))

    def _tagger(
        self, knowledge: Knowledge, now: State, executor: Executor, progress: Progress
    ) -> str:
        return provide_tagger(knowledge, now, self.database.home.caches, executor, progress)

    def _knowledge_of(self, now: State) -> Knowledge:
        with self._lock:
            known = self._knowledge
            if known is None or (known.build.id, known.revision) != (now.build, now.revision):
                graph = self.graph
                known = Knowledge(graph, graph.build(), self.database.home.caches, now.revision)
                self._knowledge = known
            return known
