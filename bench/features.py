"""Time tagging, facts, workbooks, document views, corrections and exports through each interface.

    python -m bench.features DATA HOME

Each is timed at a usual size and at ten times that. DATA holds `gold/`, whose sentences stand for
news items. HOME holds the trained English corpus; its server is stopped, and a copy is worked on.
The category tree is generated, since the corpus has no category pages.
"""

import json
import re
import time
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import httpx
import typer

import wikiweave
from bench.documents import overview
from bench.measure import WIKIWEAVE, measure, row, using_copy
from bench.service import service
from wikiweave.api import Weave
from wikiweave.cypher.queries import corrections
from wikiweave.cypher.queries.corrections import Correction, Target
from wikiweave.documents.gold import read_gold
from wikiweave.documents.spreadsheet import write_rows
from wikiweave.own.corrections.applying import catch_up

ITEMS = 500  # in a file, and saved
BATCH = 50  # items in one call or request
CORRECTIONS = 300
ENTITIES = 1_000
AROUND = 1_000  # nodes
UNDER = 5_000
HUB = "en:United States"

_SENTENCE = re.compile(r"[A-Z][^.\n]{120,300}\.")
_TREE = """UNWIND range(0, $count - 1) AS n
CREATE (g:Wikiweave:Category {id: 'tree ' + n, name: 'Tree ' + n, titles: [], size: 20})
WITH g, n UNWIND range(20 * n, 20 * n + 19) AS number
MATCH (c:Wikiweave:Concept {number: number})
CREATE (c)-[:IN_CATEGORY]->(g)"""
_BRANCHES = """UNWIND range(1, $count - 1) AS n
MATCH (child:Category {id: 'tree ' + n}), (parent:Category {id: 'tree ' + ((n - 1) / 5)})
CREATE (child)-[:SUBCATEGORY_OF]->(parent)"""


class Round:
    """All the work at one size. It leaves no documents, corrections or entities."""

    def __init__(
        self, weave: Weave, client: httpx.Client, folder: Path, items: Iterator[str], scale: float
    ) -> None:
        self.weave, self.client, self.folder = weave, client, folder
        self.items, self.scale = items, scale
        self.seconds: dict[tuple[str, str], float] = {}
        folder.mkdir()

    def run(self) -> dict[tuple[str, str], float]:
        self.linking()
        self.views()
        self.correcting()
        self.exporting()
        self.housekeeping()
        return self.seconds

    def size(self, usual: int) -> int:
        return round(usual * self.scale)

    def unseen(self, usual: int) -> list[str]:
        """Items that no cache has met."""
        return list(islice(self.items, self.size(usual)))

    def command(self, work: str, *arguments: object) -> None:
        self.seconds[work, "command"] = measure(*WIKIWEAVE, *arguments).seconds

    def python(self, work: str, call: Callable[[], object], through: str = "Python") -> None:
        start = time.perf_counter()
        call()
        self.seconds[work, through] = time.perf_counter() - start

    def http(self, work: str, method: str, path: str, **request: Any) -> None:
        ask = self.client.request
        self.python(work, lambda: ask(method, path, **request).raise_for_status(), "HTTP")

    def table(self, name: str, *rows: list[Any]) -> Path:
        path = self.folder / name
        path.write_bytes(b"".join(write_rows(rows, path.suffix[1:], path.stem)))
        return path

    def linking(self) -> None:
        days = (str(date(2026, 1, 1) + timedelta(n % 365)) for n in range(self.size(ITEMS)))
        rows = map(list, zip(days, self.unseen(ITEMS), strict=True))
        news = self.table("news.xlsx", ["date", "text"], *rows)
        work = f"Link a workbook of {ITEMS} items, with facts, into a workbook"
        self.command(work, "link", news, "--include", "facts", "-o", self.folder / "linked.xlsx")
        self.command(f"Link and save {ITEMS} items", "link", news, "--save")

        weave, texts = self.weave, self.unseen(BATCH)
        work = f"Tag and link {BATCH} items, with facts"
        self.python(work, lambda: list(weave.link_many(texts, include="facts")))
        documents = [{"text": text} for text in self.unseen(BATCH)]
        self.http(work, "POST", "api/link?include=facts", json=documents)
        # With warm caches, these two differ by the tagger.
        self.python("… again, without facts", lambda: list(weave.link_many(texts)))
        given = [
            {
                "text": each.text,
                "mentions": [{"start": m.start, "end": m.end} for m in each.mentions],
            }
            for each in weave.link_many(texts)
        ]
        self.python("… with their mentions given", lambda: list(weave.link_many(given)))
        linked = weave.link("\n\n".join(texts[: len(texts) // 5]))
        work = f"Download a linked text of {BATCH // 5} items as a workbook"
        self.http(work, "POST", "api/convert?format=xlsx", json=json.loads(linked.to_json()))

    def views(self) -> None:
        work = f"Count who is in {ITEMS} saved items"
        self.command(work, "documents", "list")
        self.python(work, self.weave.documents.summary)
        self.http(work, "GET", "api/documents/summary")
        self.python("All tables of the documents page", lambda: overview(self.client), "HTTP")
        self.http("Their entities as CSV", "GET", "api/documents/entities?format=csv")
        ids = [each.id for each in self.weave.documents.entities(limit=self.size(100)).items]
        wanted = json.dumps({"ids": ids, "properties": [{"id": "country"}, {"id": "latitude"}]})
        self.http(
            "Facts of 100 entities for OpenRefine", "POST", "reconcile", data={"extend": wanted}
        )

    def correcting(self) -> None:
        editor, work = self.weave.corrections, "The review queue of the saved items"
        self.command(work, "corrections", "review")
        self.python(work, editor.review)
        self.http(work, "GET", "api/corrections/review?limit=100")

        self.add_corrections()
        work = f"Correct a common name everywhere, after {CORRECTIONS} corrections"
        self.command(work, "entities", "alias", "American", HUB)
        self.command("Undo that", "corrections", "undo")
        self.python(work, lambda: editor.alias("American", HUB))
        self.python("Undo that", editor.undo)
        change = {"action": "alias", "name": "American", "concept": HUB}
        self.http(work, "POST", "api/corrections", json=change)
        self.http("Undo that", "POST", "api/corrections/undo", json={})

        work = f"Link {BATCH} items under {CORRECTIONS} corrections"
        self.python(work, lambda: list(self.weave.link_many(self.unseen(BATCH))))
        self.http(work, "POST", "api/link", json=[{"text": text} for text in self.unseen(BATCH)])
        self.command("Export the corrected mentions as gold", "corrections", "export")
        numbers = [each.number for each in editor.all()]
        self.python(f"Undo all {CORRECTIONS} corrections", lambda: editor.undo(*numbers))

    def add_corrections(self) -> None:
        """Of the rarer names in the saved items. They are applied together, to save time."""
        graph = self.weave.graph
        for name, id_ in graph.read(
            "MATCH (:Document)-[m:MENTIONS]->(c:Concept) WITH m.text AS name, min(c.id) AS id, "
            "count(*) AS uses RETURN name, id ORDER BY uses, name LIMIT $limit",
            limit=self.size(CORRECTIONS),
        ):
            target = Target(id_, name, None, False)
            corrections.add_correction(graph, Correction("alias", name, target=target, finds=True))
        catch_up(graph)

    def exporting(self) -> None:
        parts: dict[str, tuple[str, dict[str, Any]]] = {
            f"Export {AROUND:,} nodes around a hub as GraphML": (
                "around.graphml", {"around": HUB, "hops": 2, "limit": self.size(AROUND)},
            ),
            f"Export {UNDER:,} nodes of a category tree as GEXF": (
                "tree.gexf", {"category": "tree 0", "limit": self.size(UNDER)},
            ),
        }  # fmt: skip
        for work, (name, options) in parts.items():
            flags = (f"--{key}={value}" for key, value in options.items())
            self.command(work, "export", *flags, "-o", self.folder / name)
            self.python(
                work, partial(self.weave.export, output=self.folder / f"2-{name}", **options)
            )
        for work, files, name in (
            ("Export a map of the saved items", (), "map.geojson"),
            ("Export who is with whom in the linked workbook", ("linked.xlsx",), "pairs.csv"),
        ):
            paths = (self.folder / file for file in files)
            self.command(work, "export", "--mentions", *paths, "-o", self.folder / name)

    def housekeeping(self) -> None:
        self.command(f"Export {ITEMS} saved items", "documents", "export")
        self.command("Remove them", "documents", "remove", "news")
        names = [f"Firm {n} Works" for n in range(self.size(ENTITIES))]
        rows = ([name, "A maker of sonar", "Paris|Oslo"] for name in names)
        firms = self.table("firms.xlsx", ["name", "description", "related"], *rows)
        self.command(f"Add {ENTITIES:,} own entities from a workbook", "entities", "add", firms)
        self.weave.entities.remove(*names)


def sentences(data: Path) -> Iterator[str]:
    for name in ("wiki-en-dev", "wned-wiki"):
        for document in read_gold(data / "gold" / f"{name}.jsonl.xz", report=lambda slip: None):
            yield from _SENTENCE.findall(document.text)


def main(data: Path, home: Path) -> None:
    warnings.filterwarnings("ignore", "This is only a part")
    items, times = sentences(data), defaultdict(list)
    with using_copy(home) as copy, wikiweave.connect() as weave, service() as (address, _):
        for query in (_TREE, _BRANCHES):
            weave.graph.write(query, count=10 * UNDER // 20 + 1)
        with httpx.Client(base_url=address, timeout=None, trust_env=False) as client:
            # The first round only warms Neo4j up, which has just started.
            for scale in (0.2, 1, 10):
                work = Round(weave, client, copy.parent / f"files-{scale}", items, scale)
                for name, seconds in work.run().items():
                    times[name].append(seconds)
    row("Work", "Through", "Seconds", "At ten times the size", "Ratio")
    row("---", "---", "--:", "--:", "--:")
    works = list(dict.fromkeys(work for work, _ in times))
    for work, through in sorted(times, key=lambda name: works.index(name[0])):
        _, usual, large = times[work, through]
        row(work, through, f"{usual:.2f}", f"{large:.2f}", f"{large / usual:.1f}")


if __name__ == "__main__":
    typer.run(main)
