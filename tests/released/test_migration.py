"""A graph of format 1 on a server, which commands migrate when they connect."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from zipfile import ZipFile

import pytest

from tests.released.test_format_1 import STORED, check_all
from tests.servers import started
from wikiweave.api import Weave
from wikiweave.builds import load
from wikiweave.cypher.connection import Graph
from wikiweave.cypher.install import migration
from wikiweave.cypher.install.losses import losses
from wikiweave.database import Database
from wikiweave.home import Home
from wikiweave.sample import SAMPLE_DUMPS

EDITS = """
MATCH (london:Concept {name: 'London'}), (cologne:Concept {name: 'Cologne'})
SET london.type = 'person', london.name = 'The Smoke', cologne.wikidata = 'Q365',
    cologne.founding_date = 50
CREATE (london)-[:FACT {property: 'twin', wiki: 'en'}]->(cologne), (cologne)-[:FACT]->(london)"""
EDITED = """
MATCH (london:Concept {name: 'The Smoke'})-[twin:FACT {property: 'twin'}]->(cologne)
RETURN london.type, cologne.wikidata, cologne.founding_date, twin.wiki,
    COUNT { (cologne)-[:FACT]->(london) }"""


def test_it_is_migrated_once_whatever_interrupts_and_edits_outlast_loads(tmp_path, monkeypatch):
    with ZipFile(STORED / "backup.zip") as backup:
        backup.extractall(tmp_path)  # both a store, and a home with its tables

    def connect():
        return closing(Database(Home(tmp_path), address))

    def interrupt(stage, done, total):
        if done:
            raise KeyboardInterrupt

    def build(_):
        with connect() as database:
            return database.graph().build()

    monkeypatch.setattr(migration, "BATCH", 20)
    with started(tmp_path) as address, Graph(address) as graph:
        graph.write(EDITS)
        before = graph.build()
        with connect() as database, pytest.raises(KeyboardInterrupt):
            database.graph(interrupt)
        assert graph.read("MATCH (p:ConceptProfile) RETURN count(p)")[0][0] == 20
        with ThreadPoolExecutor() as pool:
            one, two = pool.map(build, range(2))
        assert one == two
        assert (one.format, one.id) == (2, before.id)
        [counts] = graph.read("""RETURN COUNT { (:ConceptProfile) },
            COUNT { (c:Concept) WHERE c.profile IS NOT NULL OR c.words_zh IS NOT NULL }""")
        assert list(counts) == [before.counts["Concept"], 0]
        assert losses(graph) == []

        with connect() as database:
            for partial in (True, False):
                load(database, SAMPLE_DUMPS[:1], partial=partial, replace=True, train=False)
                assert list(map(list, graph.read(EDITED))) == [["person", "Q365", 50, "en", 1]]
            check_all(Weave(database))
