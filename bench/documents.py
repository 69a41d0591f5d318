"""How long the views of saved documents take over HTTP, with many generated documents.

    python -m bench.documents HOME [--documents 100000]

HOME holds a graph. The documents are written to its collections `bench-0` to `bench-3`, where they
stay for the next run: `wikiweave documents remove --force` takes them out.
"""

import argparse
import random
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import accumulate
from pathlib import Path
from typing import Any

import httpx

import wikiweave
from bench.measure import row, using_home
from wikiweave.api import Weave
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
    for rows in batched(_documents(count, known, unknown), 1_000):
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
            mentions.append({"target": target, "properties": place | {"type": kind}})
            text += name + FILLER
        day = date(2024, 1, 1) + timedelta(chance.randrange(1_000))
        properties = {
            "id": str(number), "collection": f"bench-{number % 4}", "text": text, "language": "en",
            "Date": f"{day:%d/%m/%Y}", "format": saved.OWN_FORMAT, "input_keys": ["Date"],
            "wikiweave_key": f"bench-{number}",
        }  # fmt: skip
        yield {"properties": properties, "mentions": mentions}


def measure_views(client: httpx.Client, weave: Weave, count: int) -> None:
    def ask(path: str, **values: Any) -> float:
        start = time.perf_counter()
        client.get(f"api/documents{path}", params=values).raise_for_status()
        return time.perf_counter() - start

    def view(**scope: Any) -> float:
        """All that the page asks for, one after another."""
        scope["wait"] = False
        paths = ["/summary", "/timeline", "/network", "/mentions" if "entity" in scope else ""]
        tables = sum(ask("/entities", kind=kind, **scope) for kind in (*ENTITY_TYPES, "unknown"))
        return tables + sum(ask(path, **scope) for path in paths)

    row("What", "Seconds")
    row("---", "--:")
    row("The first count", f"{ask('/summary'):.2f}")
    hub = client.get("api/documents/entities").json()["items"][0]["id"]
    for name, work in {
        "The page of all documents": view,
        "The page of a collection": lambda: view(collection="bench-1"),
        "The page of an entity that all mention": lambda: view(entity=hub),
        "A late page of its mentions": lambda: ask("/mentions", entity=hub, offset=count),
        "A whole document": lambda: ask("/document", key="bench-7"),
    }.items():
        row(name, f"{statistics.median(work() for _ in range(5)):.2f}")
    weave.graph.write(
        "MATCH (:Document {wikiweave_key: 'bench-7'})-[m]->() SET m.confidence = rand()"
    )
    weave.documents.counter.note_changes(["bench-7"])  # as a correction does
    row("The page of all documents just after a correction", f"{view():.2f}")
    row("The count that follows", f"{ask('/summary'):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("home", type=Path)
    parser.add_argument("--documents", type=int, default=100_000)
    options = parser.parse_args()
    with using_home(options.home), wikiweave.connect() as weave:
        [[present]] = weave.graph.read(
            "MATCH (d:Wikiweave:Document) WHERE d.collection STARTS WITH 'bench-' RETURN count(d)"
        )
        if not present:
            generate(weave.graph, options.documents)
        elif present != options.documents:
            sys.exit(f"{options.home} has {present:,} generated documents. Remove them first.")
        with listen("127.0.0.1", 0, None) as listener:
            server = server_for(Service(weave), None)
            threading.Thread(target=server.run, args=([listener],), daemon=True).start()
            address = address_of(listener, None)
            with httpx.Client(base_url=address, timeout=None, trust_env=False) as client:
                measure_views(client, weave, options.documents)


if __name__ == "__main__":
    main()
