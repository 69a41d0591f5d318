"""Make, list and undo corrections."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypedDict, Unpack

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import corrections, saved
from wikiweave.cypher.queries.corrections import Action, Correction, Place, Target
from wikiweave.cypher.queries.saved import SavedDocument
from wikiweave.database import Database
from wikiweave.documents.model import ENTITY_TYPES, LONGEST_MENTION, Document
from wikiweave.errors import NotFoundError, UsageError
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.options import check_choice
from wikiweave.own.corrections.applying import catch_up
from wikiweave.own.corrections.gold import gold_documents
from wikiweave.own.corrections.review import Review, review
from wikiweave.own.corrections.rules import Finder, Rules, spelling
from wikiweave.own.saved_clusters import create_cluster, keys_of, upgrade_clusters
from wikiweave.own.turns import turn
from wikiweave.resolving import resolve_entries
from wikiweave.tasks import Progress, silent


class Where(TypedDict, total=False):
    """Without any of these, a correction holds wherever the name occurs."""

    document: str | int | None  # only in the saved document with this id or key
    collection: str | None  # that document's, where several have its id
    start: int | None  # only at this offset in it
    everywhere: bool  # there, and wherever else the name occurs
    instead_of: str | None  # only where the answer is this concept or cluster


class Corrections:
    """Each changes the saved documents at once, and holds for the next job, in every process."""

    def __init__(
        self, database: Database, changed: Callable[[list[str]], None], progress: Progress = silent
    ) -> None:
        self._database, self._progress = database, progress
        self._changed = changed  # hears the keys of the documents whose mentions change

    def all(self) -> list[Correction]:
        """Oldest first."""
        return corrections.read_corrections(self._database.graph())

    def alias(
        self, name: str, concept: str, *, type: str | None = None, **where: Unpack[Where]
    ) -> Correction:
        """The name means this concept, own entity or saved cluster, given by id or title."""
        return self._correct("alias", name, where, concept, type)

    def unknown(self, name: str, *, type: str | None = None, **where: Unpack[Where]) -> Correction:
        """The name means something that the graph lacks."""
        return self._correct("unknown", name, where, None, type)

    def ignore(self, name: str, **where: Unpack[Where]) -> Correction:
        """It is not a name."""
        return self._correct("ignore", name, where, None, None)

    def retype(self, name: str, type: str, **where: Unpack[Where]) -> Correction:
        """It is a person, organisation, place or other."""
        return self._correct("type", name, where, None, type or "")

    def merge(self, source: str, target: str) -> Correction:
        """What is linked to one cluster or concept belongs to another."""
        with self._changing() as graph:
            first, second = _target(graph, source), _target(graph, target)
            rules = Rules(self.all())
            for merge in rules.merges_from(first.id)[:1]:
                raise UsageError(
                    f"Correction {merge.number} has merged {first.id} into "
                    f"{rules.merged(first.id)}. Merge that one, or undo it first."
                )
            if rules.merged(second.id) == first.id:
                raise UsageError(f"{first.id} and {second.id} are one already.")
            return self._add(Correction("merge", source=first, target=second))

    def split(
        self, cluster: str, *documents: str | int, collection: str | None = None
    ) -> Correction:
        """A saved cluster's mentions in these documents are another thing of the same name."""
        if not documents:
            raise UsageError("Name the documents whose mentions are to leave the cluster.")
        with self._changing() as graph:
            old = _target(graph, cluster)
            if not old.is_cluster:
                raise UsageError(f"{old.id} is a concept. Mark its wrong mentions as unknown.")
            places = []
            for name in dict.fromkeys(documents):
                document = _document(graph, name, collection)
                spans = [m.span for m in document.mentions if m.span and m.target == old.id]
                if not spans:
                    raise NotFoundError(f"The document {name!r} does not mention {old.id}.")
                places += [_place(document, *span) for span in sorted(spans)]
            longest = max((place.text for place in places), key=len)
            new = create_cluster(graph, longest, old.type)
            return self._add(Correction("split", places=places, target=new))

    def undo(self, *numbers: int) -> list[Correction]:
        """Take back these corrections, or the last one. Any may go, whatever came after it."""
        with self._changing() as graph:
            standing = {correction.number: correction for correction in self.all()}
            if not numbers and not standing:
                raise NotFoundError("There is no correction to undo.")
            numbers = tuple(dict.fromkeys(numbers)) or (max(standing),)
            if missing := [number for number in numbers if number not in standing]:
                raise NotFoundError(
                    f"There is no correction {missing[0]!r}, so nothing was undone. "
                    "`wikiweave corrections list` shows the numbers."
                )
            corrections.begin_undoing(graph, numbers)
            self._changed(catch_up(graph, progress=self._progress))
            saved.drop_unused_clusters(graph)
        return [standing[number] for number in numbers]

    def review(self, *, collection: str | None = None, limit: int = 20) -> Review:
        """Doubtful saved answers, those with the most mentions expected to be wrong first."""
        graph = self._database.graph()
        if saved.is_outdated(graph):
            with turn(self._database):
                saved.upgrade(graph)
        saved.check_collection(graph, collection)
        return review(graph, collection, limit)

    def gold(self, *, collection: str | None = None) -> Iterator[Document]:
        """The saved documents with their corrected mentions, for `evaluate` and `train`."""
        graph = self._database.graph()
        saved.check_collection(graph, collection)
        return gold_documents(graph, collection)

    def key_of(self, id: str, collection: str, text: str) -> str:
        """Of a saved document, for where its id is not unique."""
        graph = self._database.graph()
        found = saved.read_documents(graph, [(collection, id)])
        for document in (each for each in found if each.text == text):
            return document.key
        raise NotFoundError(f"No document {id!r} with that text is saved in {collection!r}.")

    @contextmanager
    def _changing(self) -> Iterator[Graph]:
        with turn(self._database):
            graph = self._database.graph()
            graph.build()  # says so if nothing is loaded
            saved.upgrade(graph)
            upgrade_clusters(graph)
            yield graph

    def _correct(
        self, action: Action, name: str, where: Where, concept: str | None, kind: str | None
    ) -> Correction:
        _check(name, kind, where)
        with self._changing() as graph:
            target = None if concept is None else _target(graph, concept)
            source = _target(graph, entry) if (entry := where.get("instead_of")) else None
            places: list[Place] = []
            is_missed, present = True, source
            if (called := where.get("document")) is not None:
                document = _document(graph, called, where.get("collection"))
                places, is_missed = _places(document, name, where.get("start"), source)
                if is_missed and action in ("ignore", "type"):
                    raise NotFoundError(f"The document {called!r} has no mention {name!r} there.")
                if action == "unknown" and not where.get("everywhere"):
                    present = source or _answer_at(graph, document, places)
            if action == "unknown":
                target = _cluster_for(graph, name, kind, present)
            correction = Correction(action, None, places, None, target, kind)
            if where.get("everywhere") or not places:
                finds = is_missed and target is not None and source is None
                correction = correction._replace(name=name.strip(), source=source, finds=finds)
            return self._add(correction)

    def _add(self, correction: Correction) -> Correction:
        graph = self._database.graph()
        number = corrections.add_correction(graph, correction)
        self._changed(catch_up(graph, progress=self._progress))
        if (made := corrections.read_correction(graph, number)) is None:
            raise NotFoundError("What it concerns was deleted meanwhile, so nothing was corrected.")
        return made


def _check(name: str, kind: str | None, where: Where) -> None:
    if unknown := where.keys() - Where.__optional_keys__:
        raise UsageError(f"A correction has no option {min(unknown)!r}.")
    if not TOKEN.search(name) or len(name) > LONGEST_MENTION:
        raise UsageError(
            f"A name needs a letter or digit, and may have {LONGEST_MENTION:,} characters."
        )
    if kind is not None:
        check_choice("type", frozenset([kind]), ENTITY_TYPES)
    is_placed = where.get("start") is not None or where.get("collection") is not None
    if is_placed and where.get("document") is None:
        raise UsageError("A start or a collection needs its document. Add --document ID.")


def _target(graph: Graph, entry: str) -> Target:
    found = corrections.targets(graph, [entry])
    if not found:
        concept = resolve_entries(graph, [entry])[entry]
        found = corrections.targets(graph, filter(None, [concept]), entry)
    if not found:
        raise NotFoundError(
            f"No concept, entity or saved cluster is called {entry!r}. Give a title or an id, as "
            "`wikiweave show NAME` and `wikiweave entities list --clusters` print them."
        )
    if len(found) > 1:
        ids = " and ".join(each.id for each in found[:5])
        raise UsageError(f"{entry!r} names {ids}. Give one of these ids.")
    return found[0]


def _answer_at(graph: Graph, document: SavedDocument, places: list[Place]) -> Target | None:
    """If they all have one."""
    spans = {(place.start, place.end) for place in places}
    ids = {m.target for m in document.mentions if m.span in spans and m.target}
    return next(iter(corrections.targets(graph, ids)), None) if len(ids) == 1 else None


def _cluster_for(graph: Graph, name: str, kind: str | None, present: Target | None) -> Target:
    """The cluster that is the answer now, the only saved one of that name, or a new one."""
    if present and present.is_cluster:
        return present
    ids = {id_ for its in saved.clusters_named(graph, keys_of(name)).values() for id_ in its}
    return (
        corrections.targets(graph, ids)[0] if len(ids) == 1 else create_cluster(graph, name, kind)
    )


def _document(graph: Graph, name: str | int, collection: str | None) -> SavedDocument:
    keys = corrections.documents_called(graph, str(name), collection)
    found = list(saved.documents_by_key(graph, keys[:5]).values())
    if not found:
        within = f" in the collection {collection!r}" if collection else ""
        raise NotFoundError(
            f"No saved document{within} has the id {str(name)!r}. A row without an id is saved "
            "under a hash, not its number. `wikiweave documents list COLLECTION` shows the ids."
        )
    if len(found) > 1:
        choices = "; ".join(f"{each.key} in {each.properties['collection']}" for each in found)
        raise UsageError(
            f"{len(keys):,} saved documents have the id {str(name)!r}. Add --collection, or give "
            f"one of their keys instead: {choices}."
        )
    return found[0]


def _places(
    document: SavedDocument, name: str, start: int | None, source: Target | None
) -> tuple[list[Place], bool]:
    """The name's mentions; or where it stands in the text, and that the linker missed it."""
    text, wanted = document.text, spelling(name)
    mentions = [m for m in document.mentions if source is None or m.target == source.id]
    spans = {m.span for m in mentions if m.span and spelling(text[slice(*m.span)]) == wanted}
    spans = {span for span in spans if start in (None, span[0])}
    is_missed = not spans
    if is_missed and source is None:
        if start is None:
            spans = set(Finder([name.strip()])(text))
        elif start >= 0 and text.startswith(name, start):
            spans = {(start, start + len(name))}
    if not spans:
        at = "" if start is None else f" at {start}"
        answer = f" as {source.id}" if source else ""
        raise NotFoundError(
            f"The document {document.properties['id']!r} does not have {name!r}{at}{answer}."
        )
    return [_place(document, *span) for span in sorted(spans)], is_missed


def _place(document: SavedDocument, start: int, end: int) -> Place:
    collection, id_ = document.properties["collection"], document.properties["id"]
    return Place(document.key, collection, id_, start, end, document.text[start:end])
