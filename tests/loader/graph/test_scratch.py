"""What ends a build early reaches the user in our words."""

import _thread
import signal
import threading

import pytest

from tests.loader.graph.built import Built, parse
from wikiweave.errors import WikiweaveError
from wikiweave.loader.graph.scratch import scratch_database


@pytest.fixture
def interruptible():
    """A shell starts background jobs with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("interruptible")
@pytest.mark.parametrize(("threads", "function"), [(2, "hash"), (1, "simplify")])
def test_ctrl_c_ends_a_query(tmp_path, threads, function):
    query = f"CREATE TABLE t AS SELECT max({function}(i::TEXT)) FROM range(30_000_000) r(i)"
    with pytest.raises(KeyboardInterrupt), scratch_database(tmp_path, 4 << 30, threads) as db:
        threading.Timer(0.05, _thread.interrupt_main).start()
        db.execute(query)


def test_too_little_memory_names_the_option_and_leaves_no_scratch(tmp_path):
    wiki = parse(tmp_path, {"A": "[[B]]"})
    with pytest.raises(WikiweaveError, match="more --memory"):
        Built(tmp_path, [wiki], memory=2 << 20)
    assert list((tmp_path / "graph").iterdir()) == []


def test_a_damaged_table_is_named(tmp_path):
    wiki = parse(tmp_path, {"A": "[[B]]"})
    [part] = wiki.files("pages")
    part.write_bytes(part.read_bytes()[:100])
    with pytest.raises(WikiweaveError, match=f"{part.name}.*--replace"):
        Built(tmp_path, [wiki])
