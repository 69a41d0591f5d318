"""The Python interface, which the commands and the HTTP service share."""

import os
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Executor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from wikiweave.cypher.queries.linking import state
from wikiweave.database import select_database
from wikiweave.documents import frames
from wikiweave.documents.jsonl import to_document
from wikiweave.documents.model import Document
from wikiweave.errors import StaleBuildError, SurrogateError, UsageError
from wikiweave.jobs.engine import Engine
from wikiweave.jobs.runner import run_job, started
from wikiweave.linker.mentions.language import language_of
from wikiweave.linker.model import ModelInfo
from wikiweave.linker.options import Options
from wikiweave.linker.results import WeightedConcept
from wikiweave.own.options import saving_of
from wikiweave.tasks import INLINE, Progress, silent

if TYPE_CHECKING:
    import networkx as nx
    from narwhals.stable.v2.typing import IntoDataFrameT

    from wikiweave.explore import Explorer
    from wikiweave.explore.models import (
        Comparison,
        ConceptPage,
        Listing,
        Neighbourhood,
        Paths,
        Search,
    )
    from wikiweave.own.corrections.editing import Corrections
    from wikiweave.own.entities import Entities
    from wikiweave.own.findings.documents import Documents

Linkable: TypeAlias = str | Mapping[str, Any] | Document


def connect(
    uri: str | None = None,
    auth: tuple[str, str] | None = None,
    *,
    database: str | None = None,
    home: str | os.PathLike[str] | None = None,
) -> "Weave":
    """The graph on the server at `uri`, or in a `home`; by default, what the environment names."""
    return Weave(select_database(uri, auth, database, home))


class Weave(Engine):
    """A graph and its linker. Thread-safe; it follows restarts of Neo4j and new builds."""

    def link(self, document: Linkable, **options: Any) -> Document:
        """Link one text or document. The options are those of `link_many`."""
        try:
            return next(self.link_many([document], **options))
        except StaleBuildError:
            return next(self.link_many([document], **options))

    @overload
    def link_many(self, documents: "IntoDataFrameT", **options: Any) -> "IntoDataFrameT": ...
    @overload
    def link_many(self, documents: Iterable[Linkable], **options: Any) -> Iterator[Document]: ...
    def link_many(self, documents: Any, *, text_column: str = "text", **options: Any) -> Any:
        """Link documents in order. Clustering holds them until the last; without, they stream.

        A data frame gives a data frame with a row for each mention. With `save`, the documents
        are in the graph when this returns. Beside `cluster` and `executor`, there are `Options`.
        """
        if isinstance(documents, str | Mapping | Document):
            raise UsageError(
                "Pass a list of documents or a data frame, or call link for a single document. "
                "Make a dictionary of columns a data frame first."
            )
        if (frame := frames.as_frame(documents)) is not None:
            linked = self._link(frames.read_frame(frame, text_column), **options)
            return frames.write_frame(frame, text_column, linked)
        return self._link((frames.without_gaps(d, text_column) for d in documents), **options)

    def _link(
        self,
        documents: Iterable[Linkable],
        *,
        cluster: bool = True,
        save: bool = False,
        collection: str | None = None,
        replace: bool = False,
        corrected: bool = True,
        executor: Executor = INLINE,
        **options: Any,
    ) -> Iterator[Document]:
        job = run_job(
            self,
            map(_document, documents),
            self._options(options),
            executor=executor,
            cluster=cluster,
            saving=saving_of(save, collection, replace),
            corrected=corrected,
            in_memory=True,
            notify=warnings.warn,
        )
        return started(job)

    def cluster(self, documents: Iterable[Linkable], **options: Any) -> Iterator[Document]:
        """Group the mentions by identity without linking them."""
        return self.link_many(documents, link=False, **options)

    def represent(self, document: Linkable, **options: Any) -> list[WeightedConcept]:
        """The concepts of a text, common nouns included: a vector that no language owns."""
        job = self.job(self._options(options))
        (linked,) = job.link([_document(document)])
        weights: defaultdict[int, float] = defaultdict(float)
        for _, _, number, weight in linked.context:
            weights[number] += weight
        knowledge = job.linker.knowledge
        language = language_of(linked.document.text, linked.document.language, knowledge)
        wikis, total = knowledge.wikis(language), sum(weights.values())
        concepts = [
            WeightedConcept(concept.id, concept.title_in(wikis), weights[number] / total)
            for number, concept in knowledge.concepts(weights, language).items()
        ]
        return sorted(concepts, key=lambda concept: -concept.weight)

    @property
    def entities(self) -> "Entities":
        """The user's own entities."""
        from wikiweave.own.entities import Entities

        return Entities(self.database)

    @cached_property
    def documents(self) -> "Documents":
        """The saved documents, and who is in them."""
        from wikiweave.own.findings.documents import Documents

        return Documents(self.database, self.knowledge)

    @property
    def corrections(self) -> "Corrections":
        """What the user has put right, in saved documents and for later jobs."""
        from wikiweave.own.corrections.editing import Corrections

        return Corrections(self.database, self.documents.counter.note_changes)

    def search(self, text: str, **options: Any) -> "Search":
        """Concepts by the beginning of a name, in any loaded language."""
        return self._explorer().search(text, **options)

    def concept(self, name: str, **options: Any) -> "ConceptPage":
        """All about one concept. Here and below, `name` is an id, a title or a name."""
        return self._explorer().concept(name, **options)

    def listing(self, name: str, part: str, **options: Any) -> "Listing":
        """A page of one of a concept's lists, or of the group with that id."""
        return self._explorer().listing(name, part, **options)

    def neighbours(self, name: str, **options: Any) -> "Neighbourhood":
        """The most related of the concepts next to one."""
        return self._explorer().neighbours(name, **options)

    def members(self, group: str, **options: Any) -> "Neighbourhood":
        """The most linked concepts of the category, portal or list with that id."""
        return self._explorer().members(group, **options)

    def relatedness(self, first: str, second: str, **options: Any) -> "Comparison":
        """The linker's measures of relatedness, and the neighbours that the two share."""
        return self._explorer().relatedness(first, second, **options)

    def paths(self, first: str, second: str, **options: Any) -> "Paths":
        """The shortest paths along links."""
        return self._explorer().paths(first, second, **options)

    def export(
        self,
        *,
        output: str | os.PathLike[str] | None = None,
        nodes: bool = False,
        overwrite: bool = False,
        **options: Any,
    ) -> "nx.Graph[str]":
        """What is `around` a concept or under a `category`, or the network of `mentions`."""
        from wikiweave.export.formats import checked_format, write_network
        from wikiweave.export.request import Request

        if output is not None:
            checked_format(Path(output), nodes=nodes, overwrite=overwrite)
        network = Request(**options).network(self.knowledge(), self.documents, warnings.warn)
        if output is not None:
            write_network(network, Path(output), nodes=nodes, overwrite=overwrite)
        return network

    def query(
        self, cypher: str, parameters: Mapping[str, Any] | None = None, /, **named: Any
    ) -> list[dict[str, Any]]:
        """Run one Cypher statement, which may write. Each row is a dictionary by column."""
        return [row.data() for row in self.graph.write(cypher, **{**(parameters or {}), **named})]

    def train(
        self,
        gold: Iterable[Linkable] | None = None,
        *,
        language: str | None = None,
        method: str = "full",
        output: str | os.PathLike[str] | None = None,
        overwrite: bool = False,
        executor: Executor = INLINE,
        progress: Progress = silent,
    ) -> ModelInfo:
        """Train on the graph's links or on gold; the model goes to the graph or to a file."""
        from wikiweave.documents.output import check_output, write_whole
        from wikiweave.gold_training import material_of
        from wikiweave.jobs.own_models import refuse_replacing

        Options(method=method)
        if output is not None:
            check_output(Path(output), overwrite=overwrite)
        with self.database.leased(progress):
            if output is None and not overwrite:
                refuse_replacing(self.graph, method)
            knowledge = self.knowledge(progress)
            knowledge.prepare(progress, tagging=output is None)
            material = None
            if gold is not None:
                documents = list(map(_document, frames.rows_of(gold)))
                material = material_of(knowledge, documents, language)
            model = self._models.train(knowledge, method, language, executor, progress, material)
            if output is None:
                self._models.store(knowledge, model)
                self._tagger(knowledge, state(self.graph), executor, progress)
        if output is not None:
            with write_whole(Path(output), overwrite=overwrite) as file:
                file.write(model.to_bytes())
        return model.info

    def _options(self, options: dict[str, Any]) -> Options:
        if (only := options.get("only")) is not None:
            from wikiweave.restriction import allowed_concepts

            options = options | {"only": allowed_concepts(self.knowledge(), only, warnings.warn)}
        return Options(**options)

    def _explorer(self) -> "Explorer":
        from wikiweave.explore import Explorer

        return Explorer(self.knowledge)


def _document(document: Linkable) -> Document:
    if not isinstance(document, Document):
        fields = dict(document) if isinstance(document, Mapping) else {"text": document}
        document = to_document(fields, "The document")
    try:
        document.text.encode()
    except UnicodeEncodeError as error:
        raise SurrogateError.of("The document", error) from error
    return document
