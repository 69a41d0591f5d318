import json
import os
import subprocess
import sys
import time
from itertools import count, islice

import pytest

from wikiweave.documents.model import Document
from wikiweave.errors import WikiweaveError
from wikiweave.jobs import runner
from wikiweave.linker.job import Job
from wikiweave.linker.options import Options

TEXTS = ("Jens Okafor moved from Oslo to Cologne.", "Mara Lindqvist\tsaw\nParis.", "")


def corpus(size):
    return [Document(id=n, language="en", text=TEXTS[n % 3]) for n in range(size)]


@pytest.fixture
def linked(monkeypatch):
    """The ids of the documents that reach the linker. No job counts as small."""
    ids, link = [], Job.link

    def counting(job, documents, executor):
        for each in link(job, documents, executor):
            ids.append(each.document.id)
            yield each

    monkeypatch.setattr(runner, "SMALL_JOB", 0)
    monkeypatch.setattr(Job, "link", counting)
    return ids


def run(weave, documents, fail=False, **options):
    with runner.run_job(weave, documents, Options(**options), name="test") as results:
        lines = [document.to_json() for document in results]
        if fail:
            raise KeyboardInterrupt
        return lines


def spools(weave):
    return list(weave.database.home.caches.glob("*/jobs/*.spool"))


@pytest.mark.parametrize(
    ("change", "redone"),
    [
        ("nothing", []),
        ("torn line", [8]),
        ("damaged line", [4, 5, 6, 7, 8]),
        ("edited input", [6, 7, 8]),
        ("shorter input", []),
        ("longer input", [9, 10]),
    ],
)
def test_only_what_is_missing_is_linked_again(weave, linked, change, redone):
    with pytest.raises(KeyboardInterrupt):
        run(weave, corpus(9), fail=True)
    [spool] = spools(weave)
    documents = corpus({"shorter input": 5, "longer input": 11}.get(change, 9))
    if change == "torn line":
        spool.write_bytes(spool.read_bytes()[:-1])
    elif change == "damaged line":
        spool.write_bytes(spool.read_bytes().replace(b'"id":4', b'"id":5'))
    elif change == "edited input":
        documents[6].text = "Bergen is wet."
    linked.clear()
    resumed = run(weave, documents)
    assert (linked, spools(weave)) == (redone, [])
    assert resumed == run(weave, documents)


def test_other_options_reuse_nothing(weave, linked):
    with pytest.raises(KeyboardInterrupt):
        run(weave, corpus(2), fail=True)
    run(weave, corpus(2), explain=True)
    run(weave, corpus(2))
    assert linked == [0, 1, 0, 1]


def test_the_same_job_cannot_run_twice_at_once(weave, linked):
    running = runner.run_job(weave, corpus(2), Options(), name="test")
    with running, pytest.raises(WikiweaveError, match="running already"):
        run(weave, corpus(2))


def test_without_clustering_an_endless_input_streams(weave):
    endless = (Document(id=n, language="en", text="") for n in count())
    with runner.run_job(weave, endless, Options(), cluster=False) as results:
        assert [document.id for document in islice(results, 3)] == [0, 1, 2]


def test_a_killed_command_resumes_with_nothing_lost_or_doubled(cli, weave, sample_home, tmp_path):
    documents = [Document(id=n, language="en", text="" if n % 10 else TEXTS[0]) for n in range(700)]
    expected = [document.to_dict() for document in weave.link_many(documents)]
    lines = [document.to_json() + "\n" for document in documents]
    arguments = ["link", "-o", str(tmp_path / "out.jsonl"), "--workers"]
    with subprocess.Popen(
        [sys.executable, "-m", "wikiweave", *arguments, "1"],
        env=os.environ | {"WIKIWEAVE_HOME": str(sample_home)},
        stdin=subprocess.PIPE,
    ) as first:
        first.stdin.write("".join(lines[:550]).encode())
        first.stdin.flush()
        while not any(spool.read_bytes().count(b"\n") for spool in spools(weave)):
            assert first.poll() is None
            time.sleep(0.02)
        first.kill()
    assert not (tmp_path / "out.jsonl").exists()

    second = cli(*arguments, 2, home=sample_home, input="".join(lines))
    assert (second.returncode, "Resuming" in second.stderr) == (0, True)
    written = (tmp_path / "out.jsonl").read_bytes().splitlines()
    assert list(map(json.loads, written)) == expected
    assert ([path.name for path in tmp_path.iterdir()], spools(weave)) == (["out.jsonl"], [])
