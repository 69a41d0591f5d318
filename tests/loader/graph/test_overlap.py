"""A stage that runs beside another."""

from itertools import count
from threading import Event

import pytest

from wikiweave.loader.graph.overlap import meanwhile
from wikiweave.loader.graph.scratch import scratch_database
from wikiweave.tasks import silent


@pytest.fixture
def db(tmp_path):
    with scratch_database(tmp_path, 4 << 30, 2, stored=False) as db:
        yield db


def test_the_stage_runs_during_the_block_and_shares_its_tables(db):
    done = Event()

    def stage(its_db, progress):
        its_db.execute("CREATE TABLE answers AS SELECT 42")
        done.set()
        return "made"

    with meanwhile(stage, db, silent, overlapping=True) as result:
        assert done.wait(60)
        assert result() == "made"
    assert db.sql("FROM answers").fetchall() == [(42,)]


def test_a_failure_in_the_block_ends_an_endless_stage(db):
    def stage(its_db, progress):
        for step in count():
            progress("Counting", step, None)

    with pytest.raises(KeyboardInterrupt), meanwhile(stage, db, silent, overlapping=True):
        raise KeyboardInterrupt
