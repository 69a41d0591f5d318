"""What users did to a graph that no load can carry over, found before the load writes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.install.carrying.additions import LIVE, NODE_KEYS, RELATIONSHIP_KEYS
from wikiweave.cypher.layout import INTERNAL, TOTALLED, Build
from wikiweave.errors import DataLossError, NoGraphError

_TOTAL = """sum(CASE
  WHEN x.KEY IS NULL THEN 0
  WHEN x.KEY IS :: STRING THEN size(x.KEY)
  WHEN x.KEY IS :: INTEGER THEN x.KEY
  WHEN x.KEY IS :: FLOAT THEN toInteger(x.KEY * 1000)
  WHEN x.KEY IS :: BOOLEAN THEN toInteger(x.KEY)
  WHEN x.KEY IS :: LIST<STRING> THEN reduce(total = -1, each IN x.KEY | total + size(each) + 1)
  ELSE -1 END)"""
_NODES = "MATCH (x:Wikiweave:NAME) WHERE NOT x:Own RETURN count(*), sum(0)"
_RELATIONSHIPS = f"""MATCH (a)-[x:NAME]->(b)
WHERE a:{LIVE.built} AND b:{LIVE.built} AND (NOT x:FACT OR x.wiki IS NOT NULL)
RETURN count(*), count(CASE WHEN any(key IN keys(x) WHERE NOT key IN $keys) THEN 1 END)"""
_ATTACHED = """MATCH (n:Wikiweave:NAME)
WHERE size(labels(n)) > 2 OR any(key IN keys(n) WHERE NOT key IN $keys) OR EXISTS { (n)--() }
RETURN count(*)"""
_MODEL_KEYS = ("build", "method", "id", "format", "data", "own")


class Census(NamedTuple):
    """The nodes with one label, or the relationships of one type between Wikipedia's nodes."""

    present: int
    marked: int  # relationships with a user's property, which a user may also have made
    totals: dict[str, int]


def census(graph: Graph, name: str) -> Census:
    keys = [column.partition(":")[0] for column in TOTALLED[name]]
    query = (_NODES if name in NODE_KEYS else _RELATIONSHIPS).replace("NAME", name)
    sums = [f"{_TOTAL.replace('KEY', key)} AS total_{key}" for key in keys]
    [(present, marked, *totals)] = graph.read(
        ", ".join([query, *sums]), keys=RELATIONSHIP_KEYS.get(name)
    )
    return Census(present, marked, {f"{name}.{k}": t for k, t in zip(keys, totals, strict=True)})


def losses(graph: Graph) -> list[str]:
    """Each is a phrase that `refuse` can list."""
    try:
        build = graph.build()
    except NoGraphError:
        return []
    doubtful = [name for name in TOTALLED if not _is_plainly_whole(graph, name, build)]
    changes = [loss for name in doubtful for loss in _changes(name, census(graph, name), build)]
    return [*changes, *_attachments(graph, build)]


def _is_plainly_whole(graph: Graph, name: str, build: Build) -> bool:
    """Most relationships have no property to sum, and Neo4j knows their number without a pass."""
    if TOTALLED[name]:
        return False
    [[present]] = graph.read(f"MATCH ()-[r:{name}]->() RETURN count(r)")
    return bool(present == build.counts.get(name, 0))


def _changes(name: str, found: Census, build: Build) -> Iterator[str]:
    built = build.counts.get(name, 0)
    things = f"{name} nodes" if name in NODE_KEYS else f"{name} relationships"
    if found.present < built:
        yield f"your deletion of {things} ({built - found.present:,}), which would come back"
    elif (added := found.present - found.marked - built) > 0:
        remedy = "leave out the label Wikiweave" if name in NODE_KEYS else "give them a property"
        yield f"the {things} that you added ({added:,}), which look like Wikipedia's: {remedy}"
    elif found.present == built:
        for key, total in found.totals.items():
            if total != build.totals.get(key, total):
                yield f"your changes to {key}: put them in a property of your own"


def _attachments(graph: Graph, build: Build) -> Iterator[str]:
    known = {label: NODE_KEYS[label] for label in INTERNAL} | {"Model": list(_MODEL_KEYS)}
    known["ConceptProfile"] = [*known["ConceptProfile"], *build.packed_keys, "edited"]
    for label, keys in known.items():
        if nodes := graph.read(_ATTACHED.replace("NAME", label), keys=keys)[0][0]:
            yield f"what you attached to {label} nodes ({nodes:,}): attach it to a concept"


def accounts(graph: Graph) -> list[str]:
    """Those of the local server, which gives up no password for its next store."""
    users = graph.read("SHOW USERS YIELD user WHERE user <> 'neo4j'")
    return [f"the account {user} on the local server" for [user] in users]


def refuse(found: Sequence[str]) -> None:
    if found:
        raise DataLossError(found)
