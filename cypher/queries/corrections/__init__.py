"""Users' corrections, and what they do to saved mentions.

A corrected mention's own answer stays as `LINKED_BEFORE`, so undoing loses nothing. Concepts are
held by relationships and never by id, so a load carries them to their successors.
"""

from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from wikiweave.cypher.connection import Graph, statement
from wikiweave.cypher.queries.own import check_format

CORRECTION_FORMAT: Final = 1

Action: TypeAlias = Literal["alias", "unknown", "ignore", "type", "merge", "split"]


class Target(NamedTuple):
    """A concept or a saved cluster."""

    id: str
    name: str
    type: str | None
    is_cluster: bool
    keys: Sequence[str] = ()  # of a cluster's names


class Place(NamedTuple):
    """A span of a saved document."""

    key: str
    collection: str
    document: str  # its id
    start: int
    end: int
    text: str
    digest: str | None = None  # of the whole text, by which a job knows the document


class Correction(NamedTuple):
    action: Action
    name: str | None = None  # with one, it holds wherever that name occurs
    places: Sequence[Place] = ()
    source: Target | None = None  # with one, it holds only for mentions with that answer
    target: Target | None = None
    type: str | None = None
    finds: bool = False  # whether the name is a mention even where the linker saw none
    number: int = 0
    made: str = ""
    state: Literal["applying", "applied", "undoing"] = "applying"

    def summary(self) -> str:
        """In a sentence."""
        source, target = self.source and self.source.id, self.target and self.target.id
        if self.action == "merge":
            return f"{source} is {target}."
        said = {
            "unknown": "is unknown",
            "ignore": "is not a name",
            "type": f"has the type {self.type}",
        }
        documents = list(dict.fromkeys(place.document for place in self.places))
        if self.name is not None:
            where = f"wherever the answer was {source}" if source else "everywhere"
            where = "as the linker says" if source and source == target else where
        else:
            where = (
                f"in document {documents[0]}"
                if len(documents) == 1
                else f"in {len(documents):,} documents"
            )
        name = " ".join((self.name or self.places[0].text).split())
        return f"“{name}” {said.get(self.action, f'is {target}')}, {where}."

    def to_dict(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "action": self.action,
            "name": self.name or next((place.text for place in self.places), None),
            "everywhere": self.name is not None or self.action == "merge",
            "from": _described(self.source),
            "to": _described(self.target),
            "type": self.type,
            "places": [
                {key: value for key, value in place._asdict().items() if key != "digest"}
                for place in self.places
            ],
            "made": self.made,
            "summary": self.summary(),
        }


class Stamp(NamedTuple):
    """Equal for as long as the corrections are."""

    build: str | None
    revision: str | None
    corrected: str | None  # None if no correction was ever made
    documents: int
    clusters: int


def _described(target: Target | None) -> dict[str, Any] | None:
    if target is None:
        return None
    return {"id": target.id, "name": target.name, "cluster": target.is_cluster}


def stamp(graph: Graph) -> Stamp:
    return Stamp(*graph.read(statement(__file__, "stamp"))[0])


def read_corrections(graph: Graph) -> list[Correction]:
    """Oldest first, without those whose document or concept has been deleted."""
    corrections = []
    for node, places, source, target in graph.read(statement(__file__, "corrections")):
        check_format(node.pop("format"), f"Correction {node['number']}", CORRECTION_FORMAT)
        if node.pop("parts") == [bool(source), bool(target)] and (
            places or "name" in node or node["action"] == "merge"
        ):
            correction = Correction(
                places=[Place(*place) for place in places],
                source=source and Target(*source),
                target=target and Target(*target),
                **{key: node[key] for key in node.keys() & Correction._fields},
            )
            corrections.append(correction)
    return corrections


def add_correction(graph: Graph, correction: Correction) -> int:
    source, target = correction.source, correction.target
    properties = {key: getattr(correction, key) for key in ("action", "name", "type", "finds")}
    properties |= {"format": CORRECTION_FORMAT, "parts": [bool(source), bool(target)]}
    [[number]] = graph.write(
        statement(__file__, "add"),
        properties=properties,
        places=[place._asdict() for place in correction.places],
        source=source and source.id,
        target=target and target.id,
    )
    return int(number)


def begin_undoing(graph: Graph, numbers: Iterable[int]) -> None:
    graph.write(statement(__file__, "undo"), numbers=list(numbers))


def settle(graph: Graph, standing: Iterable[int]) -> None:
    """These corrections have reached all saved documents, and the others are deleted."""
    graph.write(statement(__file__, "settle"), standing=list(standing))


def documents_under(graph: Graph, correction: Correction, word: str | None) -> set[str]:
    """The keys of all that the correction may concern. Its name has the lower-case `word`."""
    keys = {place.key for place in correction.places}
    if word is not None:
        keys.update(graph.read(statement(__file__, "with_word"), word=word)[0][0])
    elif correction.action == "merge" and correction.source:
        marked = correction.number if correction.state == "undoing" else None
        query = statement(__file__, "with_answer")
        keys.update(graph.read(query, id=correction.source.id, marked=marked)[0][0])
    return keys


def write_mentions(graph: Graph, rows: Sequence[dict[str, Any]]) -> None:
    """One transaction. Rows of `key`, `digest`, and `changed` spans and `added` mentions."""
    graph.write(statement(__file__, "write_mentions"), rows=rows)


def targets(graph: Graph, ids: Iterable[str], name: str | None = None) -> list[Target]:
    """The concepts and clusters with these ids, and the own entities and clusters of that name."""
    records = graph.read(statement(__file__, "targets"), ids=list(ids), name=name)
    return [Target(*record) for record in records]


def documents_called(graph: Graph, name: str, collection: str | None) -> list[str]:
    """The keys of the documents with that key or id."""
    query = statement(__file__, "called")
    return [key for [key] in graph.read(query, name=name, collection=collection)]


def doubts(graph: Graph, **parameters: Any) -> tuple[int, list[dict[str, Any]]]:
    """How many pairs of a name and an answer are doubtful, and the first of them."""
    [(total, rows)] = graph.read(statement(__file__, "doubts"), **parameters)
    return total, rows


def corrected_documents(graph: Graph, collection: str | None) -> list[str]:
    """Their keys, by collection and id."""
    return [key for [key] in graph.read(statement(__file__, "corrected"), collection=collection)]


def titles(graph: Graph, ids: Iterable[str]) -> dict[str, dict[str, str]]:
    """Each concept's `title`, and its `wikidata` if it has one."""
    return {
        id_: {"title": name} | ({"wikidata": wikidata} if wikidata else {})
        for id_, name, wikidata in graph.read(statement(__file__, "titles"), ids=list(ids))
    }


def find_clusters(graph: Graph, key: str, limit: int) -> list[dict[str, Any]]:
    records = graph.read(statement(__file__, "find_clusters"), key=key, limit=limit)
    return [record.data() for record in records]
