"""Keep the counts in step with the graph, which users may change with Cypher at any time."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import findings
from wikiweave.cypher.queries.findings import Version
from wikiweave.errors import WikiweaveError
from wikiweave.own.findings.counts import Counts
from wikiweave.own.findings.dates import date_keys

QUICKLY_COUNTED = 50_000
"""Documents and mentions together, of which a new count is always waited for."""

_HEAD_START = 2.0  # seconds for the other requests of a page, which a count would slow down


class Counted(NamedTuple):
    counts: Counts
    version: Version | None  # None while noted changes are not in the counts
    current: bool


class Counter:
    """Thread-safe. Any write to the database makes it count again."""

    def __init__(self) -> None:
        self._last: Counted | None = None
        self._changed: list[str] = []  # keys of documents, since the last count began
        self._counting = threading.Lock()
        self._timer: threading.Timer | None = None
        self._lock = threading.Lock()

    def note_changes(self, keys: Iterable[str]) -> None:
        """These documents' mentions were changed, which even those who do not wait shall see."""
        with self._lock:
            if self._last:
                self._changed += keys
                self._last = self._last._replace(version=None, current=False)

    def counted(self, graph: Graph, *, wait: bool) -> Counted:
        """Without `wait`, a long count goes on in the background, and the last one serves."""
        graph.read("RETURN 1")  # outlasts a restart; nothing in the background may start a server
        version, last = findings.version(graph), self._last
        if last and last.current and last.version == version:
            return last
        if wait or not last or not last.counts.keys or sum(version[:2]) <= QUICKLY_COUNTED:
            return self._count(graph)
        counts = self._amended(graph, last)
        self.begin(graph, delay=_HEAD_START)
        return Counted(counts, version, False)

    def begin(self, graph: Graph, delay: float = 0) -> None:
        """Count in the background, unless that is arranged already."""
        with self._lock:
            if not (self._timer and self._timer.is_alive()):
                self._timer = threading.Timer(delay, self._count_quietly, [graph])
                self._timer.daemon = True
                self._timer.start()

    def _count(self, graph: Graph) -> Counted:
        with self._counting:
            covered, version = len(self._changed), findings.version(graph)
            if (last := self._last) and last.current and last.version == version:
                return last
            outlines = findings.outlines(graph, date_keys(findings.property_keys(graph)))
            counted = Counted(Counts.of(outlines, findings.cluster_ids(graph)), version, True)
            with self._lock:
                del self._changed[:covered]
                self._last = Counted(counted.counts, None, False) if self._changed else counted
            return counted

    def _count_quietly(self, graph: Graph) -> None:
        with suppress(WikiweaveError):
            self._count(graph)
            return
        with self._lock:
            self._last = None  # so the next request waits, and gets the error if it lasts

    def _amended(self, graph: Graph, last: Counted) -> Counts:
        with self._lock:
            last = self._last or last
            if last.version is not None:
                return last.counts
            outlines = findings.outlines(graph, [], set(self._changed))
            counts = last.counts.amended(outlines, findings.cluster_ids(graph))
            self._last = Counted(counts, findings.version(graph), False)
            return counts
