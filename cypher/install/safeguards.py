"""What a load must heed as it puts its graph in place."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass

from neo4j import READ_ACCESS

from wikiweave.cypher.connection import Graph
from wikiweave.errors import DatabaseError


@dataclass(frozen=True)
class Safeguards:
    force: bool  # the user agrees to lose what cannot be carried over
    inspect: Callable[[Graph], None]  # refuses if the old graph has such things
    turn: Callable[[], AbstractContextManager[None]] = nullcontext  # in which no long job runs


@contextmanager
def announced(graph: Graph, job: str) -> Iterator[None]:
    """Show loads on other machines that a job is running, by a transaction that stays open."""
    with graph.session(READ_ACCESS) as session:
        transaction = session.begin_transaction(metadata={"wikiweave_job": job}, timeout=0)
        transaction.run("RETURN 1").consume()
        yield


def announced_jobs(graph: Graph) -> list[str]:
    with suppress(DatabaseError):  # an account may lack the right to ask
        records = graph.read("SHOW TRANSACTIONS YIELD metaData RETURN metaData.wikiweave_job")
        return [job for [job] in records if job]
    return []
