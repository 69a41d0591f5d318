"""The graph's indexes, and those that users added."""

from pathlib import Path

from neo4j import WRITE_ACCESS

from wikiweave.cypher.connection import Graph

SCHEMA = Path(__file__).with_name("schema.cypher")


def _statements() -> dict[str, str]:
    lines = SCHEMA.read_text(encoding="utf-8").splitlines()
    return {line.partition(" IF ")[0].split()[-1]: line.rstrip(";") for line in lines}


def create_schema(graph: Graph, *, shared: bool = False) -> None:
    """Create the indexes and wait for them.

    In a `shared` database the constraint becomes an index, or it would bind other tools' nodes.
    """
    statements = _statements()
    if shared:
        present = {record["name"] for record in graph.read("SHOW INDEXES YIELD name")}
        statements = {
            name: text.replace("CONSTRAINT", "INDEX").replace("REQUIRE n.id IS UNIQUE", "ON (n.id)")
            for name, text in statements.items()
            if name not in present
        }
    # Indexes of one transaction are filled in one pass over the nodes, after it has ended. A
    # constraint is filled before its transaction ends, so it comes second, and runs beside them.
    for kind in (" INDEX ", " CONSTRAINT "):
        with graph.session(WRITE_ACCESS) as session, session.begin_transaction() as transaction:
            for statement in statements.values():
                if kind in statement:
                    transaction.run(statement)
    await_indexes(graph)


def complete_indexes(graph: Graph, label: str) -> None:
    """Create the indexes on a label that a graph of an earlier release lacks."""
    present = {record["name"] for record in graph.read("SHOW INDEXES YIELD name")}
    for name, statement in _statements().items():
        if name not in present and f"(n:{label})" in statement:
            graph.write(statement)
            await_indexes(graph)


def await_indexes(graph: Graph) -> None:
    graph.read("CALL db.awaitIndexes(86400)")


def added_schema(graph: Graph) -> dict[str, str]:
    """The statements that make the users' own indexes and constraints, by name."""
    # Each constraint of the Community edition has an index, which shows its statement.
    records = graph.read("SHOW INDEXES YIELD name, type, createStatement WHERE type <> 'LOOKUP'")
    ours = {*_statements(), "wikiweave_lock"}
    return {name: statement for name, _, statement in records if name not in ours}
