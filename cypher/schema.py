"""The graph's indexes."""

from pathlib import Path

from neo4j import WRITE_ACCESS

from wikiweave.cypher.connection import Graph

SCHEMA = Path(__file__).with_name("schema.cypher")


def create_schema(graph: Graph, *, shared: bool = False) -> None:
    """Create the indexes and wait for them.

    In a `shared` database the constraint becomes an index, or it would bind other tools' nodes.
    """
    text = SCHEMA.read_text(encoding="utf-8")
    if shared:
        text = text.replace("CONSTRAINT", "INDEX").replace("REQUIRE n.id IS UNIQUE", "ON (n.id)")
    # Indexes of one transaction are filled in one pass over the nodes.
    with graph.session(WRITE_ACCESS) as session, session.begin_transaction() as transaction:
        for statement in text.split(";")[:-1]:
            transaction.run(statement)
    await_indexes(graph)


def await_indexes(graph: Graph) -> None:
    graph.read("CALL db.awaitIndexes(86400)")
