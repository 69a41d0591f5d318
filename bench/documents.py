"""How long views and corrections of many generated documents take over HTTP.

    python -m bench.documents HOME [--documents 100000]

HOME holds a graph. Its server is stopped, and the documents are written to a copy of it.
"""

import argparse
import random
import statistics
import threading
import timeit
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

import httpx

import wikiweave
from bench.measure import row, using_copy
from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import saved
from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.service.context import Service
from wikiweave.service.server import address_of, listen, server_for
from wikiweave.tasks import batched

MENTIONS = 10  # in a document; the first is of one hub, and two are unknown names
FILLER = " is named in this generated sentence, which stands for some eighty characters of news. "

_WRITE = """UNWIND $rows AS row
CREATE (d:Wikiweave:Document) SET d = row.properties
WITH d, row UNWIND row.mentions AS mention
MATCH (target) WHERE elementId(target) = mention.target
CREATE (d)-[m:MENTIONS]->(target) SET m = mention.properties"""


def generate(graph: Graph, count: int) -> None:
    saved.upgrade(graph)
    clusters = (
        {"id": f"NIL-bench-{n}", "name": f"Stranger {n}", "type": ENTITY_TYPES[n % 2], "keys": []}
        for n in range(count // 5 + 1)
    )
    saved.write_clusters(graph, clusters)
    known = graph.read(
        "MATCH (c:Wikiweave:Concept) RETURN elementId(c), c.name, c.type "
        "ORDER BY c.degree DESC, c.id LIMIT 50000"
    )
    unknown = graph.read(
        "MATCH (c:Wikiweave:Cluster) WHERE c.id STARTS WITH 'NIL-bench-' "
        "RETURN elementId(c), c.name, c.type"
    )
    for rows in batched(_documents(count, known, unknown), 4_000):
        graph.write(_WRITE, rows=rows)


def _documents(count: int, known: list[Any], unknown: list[Any]) -> Iterator[dict[str, Any]]:
    chance = random.Random(0)
    zipf = [list(accumulate(1 / n for n in range(1, len(each) + 1))) for each in (known, unknown)]
    for number in range(count):
        text, mentions = "", []
        for target, name, kind in [
            known[0],
            *chance.choices(known, cum_weights=zipf[0], k=MENTIONS - 3),
            *chance.choices(unknown, cum_weights=zipf[1], k=2),
        ]:
            place = {"start": len(text), "end": len(text) + len(name), "text": name}
            mentions.append(
                {
                    "target": target,
                    "properties": place | {"type": kind, "confidence": chance.uniform(0.6, 1)},
                }
            )
            text += name + FILLER
        day = date(2024, 1, 1) + timedelta(chance.randrange(1_000))
        properties = {
            "id": str(number), "collection": f"bench-{number % 4}", "text": text, "language": "en",
            "Date": f"{day:%d/%m/%Y}", "format": saved.OWN_FORMAT, "input_keys": ["Date"],
            "wikiweave_key": f"bench-{number}",
        }  # fmt: skip
        yield {"properties": properties, "mentions": mentions}


def ask(client: httpx.Client, path: str, **values: Any) -> Any:
    return client.get(f"api/{path}", params=values).raise_for_status().json()


def overview(client: httpx.Client, **scope: Any) -> None:
    """All that the page asks for, one after another."""
    for kind in (*ENTITY_TYPES, "unknown"):
        ask(client, "documents/entities", kind=kind, wait=False, **scope)
    for path in ("/summary", "/timeline", "/network", "/mentions" if "entity" in scope else ""):
        ask(client, f"documents{path}", wait=False, **scope)


def timed(name: str, work: Callable[[], object], runs: int = 1) -> None:
    row(name, f"{statistics.median(timeit.repeat(work, 'gc.enable()', repeat=runs, number=1)):.2f}")


def measure_views(client: httpx.Client, count: int) -> None:
    get = partial(ask, client)
    timed("The first count", lambda: get("documents/summary"))
    hub = get("documents/entities")["items"][0]["id"]
    views: dict[str, Callable[[], object]] = {
        "The page of all documents": lambda: overview(client),
        "The page of a collection": lambda: overview(client, collection="bench-1"),
        "The page of an entity that all mention": lambda: overview(client, entity=hub),
        "A late page of its mentions": lambda: get("documents/mentions", entity=hub, offset=count),
        "Its concept's page": lambda: get("concept", name=hub),
        "A whole document": lambda: get("documents/document", key="bench-7"),
        "The review queue": lambda: get("corrections/review", limit=100),
    }
    for name, work in views.items():
        timed(name, work, runs=3)


def measure_corrections(client: httpx.Client) -> None:
    def post(path: str = "", **body: Any) -> None:
        client.post(f"api/corrections{path}", json=body).raise_for_status()

    [hub], [common] = (
        ask(client, "documents/entities", limit=1, offset=offset)["items"] for offset in (0, 10)
    )
    keys = (f"bench-{n}" for n in range(5))
    here = {"action": "ignore", "name": hub["title"], "start": 0}
    timed("Correcting one mention", lambda: post(document=next(keys), **here), runs=5)
    timed("The page of all documents just after that", lambda: overview(client))
    timed("The count that follows", lambda: ask(client, "documents/summary"))
    timed(
        f"Correcting a name everywhere, in {common['documents']:,} documents",
        lambda: post(action="alias", name=common["title"], concept=hub["id"]),
    )
    timed("Undoing that", lambda: post("/undo"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--documents", type=int, default=100_000)
    options = parser.parse_args()
    with using_copy(options.home), wikiweave.connect() as weave:
        generate(weave.graph, options.documents)
        with listen("127.0.0.1", 0, None) as listener:
            server = server_for(Service(weave), None)
            threading.Thread(target=server.run, args=([listener],), daemon=True).start()
            address = address_of(listener, None)
            with httpx.Client(base_url=address, timeout=None, trust_env=False) as client:
                row("What", "Seconds")
                row("---", "--:")
                measure_views(client, options.documents)
                measure_corrections(client)


if __name__ == "__main__":
    main()
