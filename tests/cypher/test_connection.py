"""Outlasting a server that is slow or frozen, and a profiler."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import neo4j
import pytest

from tests.servers import started
from wikiweave.cypher.connection import Graph
from wikiweave.cypher.server import java, store
from wikiweave.errors import UnavailableError

PATIENCE = 5  # seconds, where a real server has 30


def test_a_long_query_is_waited_for_and_a_frozen_server_is_not(tmp_path, monkeypatch):
    keep_alive = "server.bolt.connection_keep_alive"
    monkeypatch.setitem(store.SETTINGS, keep_alive, "1s")
    monkeypatch.setitem(store.SETTINGS, f"{keep_alive}_streaming_scheduling_interval", "500ms")
    monkeypatch.setitem(store.SETTINGS, f"{keep_alive}_probes", str(PATIENCE))
    count = "MATCH (n:Note) SET n.count = n.count + 1 RETURN n.count"
    with (
        started(tmp_path) as address,
        Graph(replace(address, revive=lambda _: address)) as graph,
        ThreadPoolExecutor(1) as pool,
    ):
        graph.write("CREATE (:Note {count: 0})")
        with graph.session(neo4j.WRITE_ACCESS) as session, session.begin_transaction() as locking:
            locking.run(count).consume()
            waiting = pool.submit(graph.write, count)
            time.sleep(PATIENCE + 2)
        assert waiting.result()[0][0] == 2

        server = java.process_on(tmp_path)
        server.suspend()
        try:
            with pytest.raises(UnavailableError, match="no sign of life"):
                graph.read("RETURN 1")
        finally:
            server.resume()
        assert graph.read("RETURN 1")[0][0] == 1


def test_a_read_outlasts_a_profiler_that_holds_the_drivers_buffer(weave):
    views = []

    def hold_a_view(frame, event, argument):
        if not views and frame.f_code.co_name == "receive_into_buffer":
            views.append(memoryview(frame.f_locals["buffer"].data))

    with Graph(weave.graph.address) as graph:
        graph.read("RETURN 1")
        sys.setprofile(hold_a_view)
        try:
            records = graph.read("RETURN range(1, 100000)")
        finally:
            sys.setprofile(None)
    assert (len(views), len(records[0][0])) == (1, 100_000)
