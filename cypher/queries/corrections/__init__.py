"""Users' corrections, and what they do to saved mentions.

A corrected mention's own answer stays as `LINKED_BEFORE`, so undoing loses nothing. Concepts are
held by relationships and never by id, so a load carries them to their successors.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from wikiweave.cypher.connection import Graph, statement
from wikiweave.cypher.queries.own import check_format
from wikiweave.language.tokens import TOKEN

CORRECTION_FORMAT: Final = 1

Action: TypeAlias = Literal["alias", "unknown", "ignore", "type", "merge", "split"]

MOST_SOUGHT = 500
"""Searching a text for more names costs more than correcting it."""

_STANDING = "WHERE newer OR (whole AND c.state <> 'undoing')"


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
    """Those that stand, oldest first."""
    return _read(graph, _STANDING)


def read_correction(graph: Graph, number: int) -> Correction | None:
    return next(iter(_read(graph, f"{_STANDING} WITH c WHERE c.number = $n", n=number)), None)


def newest(graph: Graph, offset: int, limit: int) -> tuple[int, list[Correction]]:
    """How many stand, and a page of them."""
    [[total]] = graph.read(_each(f"{_STANDING} RETURN count(c)"), format=CORRECTION_FORMAT)
    page = f"{_STANDING} WITH c ORDER BY c.number DESC SKIP $offset LIMIT $limit"
    return total, _read(graph, page, offset=offset, limit=limit)[::-1]


def unsettled(graph: Graph) -> list[Correction]:
    """Those that are being applied or undone."""
    return _read(graph, "WHERE newer OR (whole AND c.state <> 'applied')")


def _each(continuation: str) -> str:
    return f"{statement(__file__, 'each')}{continuation}\n"


def _read(graph: Graph, choice: str, **parameters: Any) -> list[Correction]:
    query = _each(choice) + statement(__file__, "corrections")
    corrections = []
    for node, places, source, target in graph.read(query, format=CORRECTION_FORMAT, **parameters):
        check_format(node["format"], f"Correction {node['number']}", CORRECTION_FORMAT)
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


def settle(graph: Graph) -> None:
    """All have reached the saved documents. Those that no longer stand are deleted."""
    graph.write(_each(statement(__file__, "settle")), format=CORRECTION_FORMAT)


def documents_under(graph: Graph, corrections: Sequence[Correction]) -> set[str]:
    """The keys of all that these may concern. The texts are read once for all their names."""
    keys = {place.key for correction in corrections for place in correction.places}
    names = {correction.name for correction in corrections if correction.name}
    if len(names) > MOST_SOUGHT:
        return set(graph.read(statement(__file__, "all_keys"))[0][0])
    if names:
        query = statement(__file__, "with_names")
        keys.update(graph.read(query, names=list(map(_patterns, names)))[0][0])
    for correction in corrections:
        if correction.action == "merge" and correction.source:
            marked = correction.number if correction.state == "undoing" else None
            query = statement(__file__, "with_answer")
            keys.update(graph.read(query, id=correction.source.id, marked=marked)[0][0])
    return keys


def _patterns(name: str) -> dict[str, Any]:
    """They match wherever the rules do and little else, so that `US` does not find `because`."""
    words = r"[^\p{L}\p{N}]+".join(map(re.escape, name.split()))
    before = "(?<![a-zA-Z])" if re.match("[a-zA-Z]", name) else ""
    after = "(?![a-zA-Z])" if re.match("[a-zA-Z]", name[-1]) else ""
    flags = "(?siu)" if " " in name else "(?s)"
    return {
        "words": TOKEN.findall(name.lower()),
        "in_text": f"{flags}.*{before}{words}{after}.*",
        "as_mention": rf"(?iuU)\s*{words}\s*",
    }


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
