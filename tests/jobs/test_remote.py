"""A real Dask scheduler and two worker processes on loopback, denied the client's files."""

import json
import os
import random
import re
import socket
import subprocess
import sys
import time

import distributed
import pytest

from tests.dumps import write_dump
from wikiweave.cypher.connection import Address, Graph
from wikiweave.errors import WorkerError
from wikiweave.jobs import remote
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.options import Options
from wikiweave.loader.dumps.sources import recognise
from wikiweave.loader.parsing import parse_wiki
from wikiweave.workers import executor_for

# While the file `trap` exists, the first worker to begin its second task is killed.
PRELOAD = """
import os, sys
from pathlib import Path
import psutil
from wikiweave.jobs import remote

own, begun = Path.cwd(), []

def deny(event, arguments):
    if event == "open" and isinstance(arguments[0], (str, Path)):
        path = own / arguments[0]
        if path.is_relative_to(own.parents[1]) and not path.is_relative_to(own):
            raise PermissionError(f"{path} is on another machine")

def trapped(*arguments, run_task=remote.run_task):
    if (trap := own.parent / "trap").exists():
        if begun:
            try:
                trap.unlink()
                psutil.Process().kill()
            except FileNotFoundError:
                pass
        begun.append(True)
    else:
        begun.clear()
    return run_task(*arguments)

def dask_setup(worker):
    sys.addaudithook(deny)
    remote.run_task = trapped
"""


class Cluster:
    def __init__(self, folder):
        self.folder, self.workers = folder, []
        self.trap, self.log = folder / "trap", folder / "log"
        self.scheduler = self.start("scheduler", "scheduler", "--port", "0")
        while not (found := re.search(r"Scheduler at: +(\S+)\s", self.log.read_text("utf-8"))):
            assert self.scheduler.poll() is None
            time.sleep(0.05)
        self.address = found[1]
        self.client = distributed.Client(self.address, set_as_default=False)

    def start(self, name, *arguments):
        (own := self.folder / name).mkdir()
        (own / "rules.py").write_text(PRELOAD, "utf-8")
        loopback = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
        variables = {
            "WIKIWEAVE_HOME": str(own / "home"),
            "DASK_TEMPORARY_DIRECTORY": str(own),
            "DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1",
        }
        command = sys.executable, "-m", "dask", *arguments, *loopback
        with self.log.open("ab") as log:
            return subprocess.Popen(command, cwd=own, env=os.environ | variables, stderr=log)

    def alive(self):
        return sum(worker.poll() is None for worker in self.workers)

    def staff(self):
        for _ in range(2 - self.alive()):
            options = self.address, "--no-nanny", "--nthreads", "2", "--preload", "rules.py"
            self.workers.append(self.start(f"worker{len(self.workers)}", "worker", *options))
        self.client.wait_for_workers(2, timeout=120)

    def stop(self):
        self.client.close()
        for process in (*self.workers, self.scheduler):
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def shared_cluster(tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    yield cluster
    cluster.stop()


@pytest.fixture
def cluster(shared_cluster):
    shared_cluster.staff()
    return shared_cluster


def test_a_load_outlives_a_worker_and_builds_the_graph_here(cli, cluster, home, tmp_path):
    noise, pages = random.Random(0), {}
    for number in range(60):
        pages[f"Page {number}"] = f"See [[Page {number + 1}]]."
        pages[f"Template:T{number}"] = noise.randbytes(50_000).hex()
    dump = write_dump(tmp_path / "dump.xml", pages)
    cluster.trap.touch()
    export = "--export", tmp_path / "export"
    result = cli("load", dump, *export, "--workers", 1, "--scheduler", cluster.address, home=home)
    assert (result.returncode, cluster.alive()) == (0, 1), result.stderr

    [source] = recognise([dump]).wikis
    expected = parse_wiki(source, tmp_path / "local", partial=False).files("pages")
    parts = sorted(home.glob("wikis/*/pages/*"))
    assert len(parts) > 2
    assert [part.read_bytes() for part in parts] == [part.read_bytes() for part in sorted(expected)]


def test_linking_outlives_a_worker_and_sends_the_model_once(cli, cluster, weave, tmp_path):
    texts = [
        "Jens Okafor moved from Oslo to Cologne.",
        "Jens Okafor zog nach Köln.",
        "她飞到上海。",
    ]
    documents = [{"id": n, "text": "" if n % 20 else texts[n % 3]} for n in range(1000)]
    (model := tmp_path / "model.npz").write_bytes(weave.job(Options()).linker.model.to_bytes())
    before = finished(cluster)
    cluster.trap.touch()
    result = cli(
        *("link", "--model", model, "--scheduler", cluster.address),
        home=weave.database.home.path,
        input="\n".join(map(json.dumps, documents)),
    )
    assert (result.returncode, cluster.alive()) == (0, 1), result.stderr
    assert result.stdout.splitlines() == [each.to_json() for each in weave.link_many(documents)]
    kinds = [key.split("-")[0] for key in finished(cluster) - before]
    assert kinds.count("wikiweave_function") == 3  # to link, to sketch and to cut
    assert kinds.count("wikiweave_task") > 4
    assert list(cluster.folder.glob("worker*/home/caches/*/names-*"))


def finished(cluster):
    story = cluster.client.run_on_scheduler(
        lambda dask_scheduler: list(dask_scheduler.transition_log)
    )
    return {key for key, _, state, *_ in story if state == "memory"}


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_a_worker_that_cannot_reach_neo4j(cluster, weave, closed_port):
    # Nor does it try to start the server, which here would end the worker.
    graph = Graph(Address(f"bolt://127.0.0.1:{closed_port}", "neo4j", "sesame", revive=os._exit))
    knowledge = Knowledge(graph, weave.knowledge().build, weave.database.home.caches, None)
    refused = pytest.raises(WorkerError, match=rf"worker on .*:{closed_port}\. NEO4J_URI")
    with executor_for(1, cluster.address) as executor, refused:
        executor.submit(knowledge.languages).result()


def test_workers_with_other_software_stay_up_and_log_no_password(cluster, monkeypatch):
    with executor_for(1, cluster.address) as executor:
        monkeypatch.setattr(remote, "_RELEASE", "0.0.1")
        with pytest.raises(WorkerError, match=r"has wikiweave .*, and this is 0\.0\.1"):
            executor.submit("sesame".split).result()
        monkeypatch.setattr(remote, "__name__", "absent")
        with pytest.raises(WorkerError, match=r"lacks absent\. Install wikiweave\[dask\]"):
            executor.submit(len, "sesame").result()
    log = cluster.log.read_text("utf-8")
    assert (cluster.alive(), "absent" in log, "sesame" in log) == (2, True, False)


def test_an_error_with_a_very_deep_traceback_arrives(cluster):
    with executor_for(1, cluster.address) as executor, pytest.raises(RecursionError):
        executor.submit(exec, "def f(): f()\nf()", {}).result(timeout=60)


def test_a_task_that_kills_every_worker_and_the_empty_cluster_after_it(cluster, monkeypatch):
    with executor_for(1, cluster.address) as executor:
        with pytest.raises(WorkerError, match="killed each worker"):
            executor.submit(os._exit, 1).result()
        monkeypatch.setattr(remote, "DESERTED_SECONDS", 0)
        with pytest.raises(WorkerError, match="has no workers"):
            executor.submit(abs, 1).result()
    for worker in cluster.workers:
        worker.wait()


def test_a_scheduler_that_dies(tmp_path, monkeypatch):
    monkeypatch.setattr(remote, "CONNECT_SECONDS", 2)
    cluster = Cluster(tmp_path)
    with executor_for(1, cluster.address) as executor:
        task = executor.submit(abs, 1)
        cluster.stop()
        with pytest.raises(WorkerError, match="broke"):
            task.result()


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "http://127.0.0.1:{}", "127.0.0.1:port"])
def test_a_wrong_address(address, closed_port, monkeypatch):
    monkeypatch.setattr(remote, "CONNECT_SECONDS", 0.2)
    refused = pytest.raises(WorkerError, match="No Dask scheduler answers")
    with refused, executor_for(1, address.format(closed_port)):
        pass


def test_without_the_extra(closed_port, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    refused = pytest.raises(WorkerError, match=r"Install wikiweave\[dask\]")
    with refused, executor_for(1, f"tcp://127.0.0.1:{closed_port}"):
        pass
