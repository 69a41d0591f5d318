"""Queries to a Neo4j server, with the driver's errors turned into ones that a user can act on."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import neo4j
from neo4j import Record, exceptions

from wikiweave.cypher.layout import GRAPH_FORMAT, Build
from wikiweave.errors import (
    DatabaseError,
    FormatVersionError,
    NoGraphError,
    SurrogateError,
    UnavailableError,
)

NO_GRAPH = "No wiki is loaded yet. Run `wikiweave load simplewiki`, or try `wikiweave demo`."
RESTART_SECONDS = 20
"""How long a server that has answered before gets to come back."""

# The driver would print each failure that `Graph` goes on to handle or explain.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Address:
    """All that a process needs to reach the graph.

    `revive` is given for a server that we run, so that workers too can start it again. It returns
    the address once the server answers, and, if its argument is true, takes writes.
    """

    uri: str
    username: str
    password: str = field(repr=False)
    database: str | None = None
    revive: Callable[[bool], "Address"] | None = field(default=None, repr=False, compare=False)


class ReadOnlyError(UnavailableError):
    """The server takes no writes now."""


@cache
def statement(module: str, name: str) -> str:
    """The text of `NAME.cypher`, in the folder of the module with that `__file__`."""
    return (Path(module).parent / f"{name}.cypher").read_text(encoding="utf-8")


def escape(name: str) -> str:
    """A label, type or key as it must stand in Cypher, which takes no parameter there."""
    # Cypher expands `\u0060` to a backtick even inside backticks.
    return "`" + name.replace("\\", "\\u005C").replace("`", "``") + "`"


def check_format(found: int, where: str) -> None:
    if found > GRAPH_FORMAT:
        raise FormatVersionError(
            f"The graph {where} has format {found}, and this release reads format "
            f"{GRAPH_FORMAT}. Upgrade wikiweave."
        )


class Graph:
    """A thread-safe connection that outlasts restarts of the server."""

    def __init__(self, address: Address) -> None:
        self.address = address
        self._answered = False
        self._driver: neo4j.Driver | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> "Graph":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Drop all connections. A later query opens a new one."""
        with self._lock:
            driver, self._driver = self._driver, None
        if driver:
            driver.close()

    def read(self, cypher: str, /, **parameters: Any) -> list[Record]:
        """The records of a query that changes nothing."""
        return self._run(cypher, parameters, neo4j.READ_ACCESS)

    def write(self, cypher: str, /, **parameters: Any) -> list[Record]:
        """Run a query in a transaction of its own. It is never applied twice."""
        return self._run(cypher, parameters, neo4j.WRITE_ACCESS)

    def stream(self, cypher: str, /, **parameters: Any) -> Iterator[Record]:
        """Like `read`, for more records than memory holds. A restart meanwhile is an error."""
        with self.session(neo4j.READ_ACCESS, fetch_size=2000) as session:
            yield from session.run(cypher, parameters)

    def build(self) -> Build:
        """What is loaded now."""
        records = self.read(statement(__file__, "build"))
        if not records:
            if self.read("MATCH (step:Wikiweave:WikiweaveSwitch) RETURN step"):
                raise UnavailableError("A load is switching to its new graph. Try again shortly.")
            raise NoGraphError(NO_GRAPH)
        check_format(records[0]["format"], f"at {self.address.uri}")
        return Build.model_validate_json(records[0]["data"])

    @contextmanager
    def session(self, access: str, fetch_size: int = -1) -> Iterator[neo4j.Session]:
        """The driver's session, for transactions of several queries."""
        driver = self._open_driver()
        # In a cluster, a read must wait for what this connection wrote before.
        routed = self.address.uri.startswith("neo4j")
        try:
            with driver.session(
                database=self.address.database,
                default_access_mode=access,
                fetch_size=fetch_size,
                bookmark_manager=driver.execute_query_bookmark_manager if routed else None,
            ) as session:
                yield session
        except (exceptions.Neo4jError, exceptions.DriverError) as error:
            raise _explain(error, self.address) from error
        except UnicodeEncodeError as error:
            raise SurrogateError.of("A name or query", error) from error

    def _open_driver(self) -> neo4j.Driver:
        with self._lock:
            if self._driver is None:
                self._driver = _driver_for(self.address)
            return self._driver

    def _run(self, cypher: str, parameters: dict[str, Any], access: str) -> list[Record]:
        writing = access == neo4j.WRITE_ACCESS
        deadline = None
        while True:
            sent = False
            try:
                with self.session(access) as session:
                    if writing:
                        # A dead connection must show now, while trying again is still safe.
                        session.run("RETURN 1").consume()
                        sent = True
                    records = list(session.run(cypher, parameters))
            except UnavailableError as error:
                refused = isinstance(error.__cause__, exceptions.Neo4jError)
                expected_back = self._answered or self.address.revive or refused
                overdue = deadline is not None and time.monotonic() > deadline
                if self.address.revive and _timed_out(error):
                    raise
                if (sent and not refused) or not expected_back or overdue:
                    raise
                self._recover(isinstance(error, ReadOnlyError))
                deadline = deadline or time.monotonic() + RESTART_SECONDS
            except BufferError:
                # A sampling profiler, which Dask's workers run, held a view of the driver's buffer.
                self.close()
                if sent:
                    raise
            except DatabaseError as error:
                # Another home's server may have taken the port of ours while that was down.
                rejected = isinstance(error.__cause__, exceptions.AuthError)
                if not (rejected and self._recover(False)):
                    raise
            else:
                self._answered = True
                return records

    def _recover(self, writable: bool) -> bool:
        """Give the server a moment, start it if it is ours, and say whether it has moved."""
        time.sleep(0.1)
        revive = self.address.revive
        if revive is None or (address := revive(writable)) == self.address:
            return False
        self.address = address
        self.close()
        return True


def _driver_for(address: Address) -> neo4j.Driver:
    try:
        if not address.uri.lower().startswith(("neo4j", "bolt")):
            raise ValueError("it must begin with neo4j:// or bolt://")
        return neo4j.GraphDatabase.driver(
            address.uri,
            auth=(address.username, address.password),
            connection_timeout=10,
            connection_acquisition_timeout=20,
            notifications_min_severity="OFF",
            telemetry_disabled=True,
        )
    except (exceptions.ConfigurationError, ValueError) as error:
        raise DatabaseError(
            f"The Neo4j address is not valid: {error}. Give one like neo4j://host:7687."
        ) from error


def _timed_out(error: BaseException | None) -> bool:
    """A server sends empty messages during a long query, so only a frozen one lets time run out."""
    while error and not isinstance(error, TimeoutError):
        error = error.__cause__ or error.__context__
    return error is not None


def _explain(error: Exception, address: Address) -> DatabaseError:
    server = f"Neo4j at {address.uri}"
    if isinstance(error, exceptions.AuthError):
        return DatabaseError(
            f"{server} refused the password of the user {address.username}. "
            "Check NEO4J_USERNAME and NEO4J_PASSWORD."
        )
    if isinstance(error, exceptions.Neo4jError):
        code = error.code or ""
        if code.endswith("DatabaseNotFound"):
            return DatabaseError(
                f"{server} has no database named {address.database}. Check NEO4J_DATABASE."
            )
        if "ReadOnly" in code:
            return ReadOnlyError(f"{server} takes no writes now. Try again later.")
        if (error.is_retryable() and "Memory" not in code) or code.endswith(".Terminated"):
            return UnavailableError(f"{server} is busy or stopping: {error.message}")
        return DatabaseError(f"{server} refused a query: {error.message}")
    if address.revive and _timed_out(error):
        return UnavailableError(
            f"{server} is running, but gives no sign of life. If that lasts, run "
            "`wikiweave db stop`, and then the command again."
        )
    if address.revive:
        return UnavailableError(
            f"{server} stopped in the middle of a query, as it does for a load or when memory "
            "runs out. Run the command again."
        )
    # With routing, the driver does not say when a certificate was the trouble.
    tls = " A self-signed certificate needs +ssc in place of +s." * ("+s:" in address.uri)
    return UnavailableError(
        f"{server} does not answer. Check that it is running, and that NEO4J_URI has its scheme, "
        f"host and port.{tls} Without NEO4J_URI, wikiweave runs a server of its own."
    )
