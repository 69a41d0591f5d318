"""A user's own Neo4j: one that the tests start, or the one that `--neo4j` names."""

from contextlib import contextmanager
from urllib.parse import unquote, urlsplit

import pytest

from wikiweave.cypher.connection import Address, Graph, escape
from wikiweave.cypher.server.local import free_port
from wikiweave.cypher.server.store import Store
from wikiweave.home import downloads_folder
from wikiweave.tasks import silent


def address_in(uri):
    parts = urlsplit(uri)
    server = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    return Address(server, unquote(parts.username or "neo4j"), unquote(parts.password or ""))


def variables_for(address):
    return {
        "NEO4J_URI": address.uri,
        "NEO4J_USERNAME": address.username,
        "NEO4J_PASSWORD": address.password,
    }


@contextmanager
def started(folder):
    store = Store(folder, downloads_folder(), memory=4 << 30)
    address = Address(f"bolt://127.0.0.1:{(port := free_port())}", "neo4j", "the password")
    store.create(address.password)
    try:
        store.start(port, {}, silent)
        yield address
    finally:
        store.stop()


@contextmanager
def borrowed(address):
    """The database must be empty, since it is emptied afterwards."""
    indexes = "SHOW INDEXES YIELD name, type WHERE type <> 'LOOKUP'"
    with Graph(address) as graph:
        if graph.read("MATCH (n) RETURN n LIMIT 1") or graph.read(indexes):
            pytest.exit(f"The tests need an empty database, and {address.uri} has data or indexes.")
        try:
            yield address
        finally:
            graph.write("MATCH (n) DETACH DELETE n")
            for [name] in graph.read("SHOW CONSTRAINTS YIELD name"):
                graph.write(f"DROP CONSTRAINT {escape(name)}")
            for name, _ in graph.read(indexes):
                graph.write(f"DROP INDEX {escape(name)}")
