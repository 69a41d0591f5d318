"""Tasks on a Dask cluster, whose workers share no file with this machine."""

import io
import operator
import pickle
import pkgutil
import socket
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar
from uuid import uuid4

import dask.config
import distributed
from dask.task_spec import Task
from distributed.client import ClosedClientError
from distributed.comm.core import CommClosedError

from wikiweave.cypher.connection import Address
from wikiweave.errors import DatabaseError, WorkerError
from wikiweave.home import Home
from wikiweave.jobs.pool import tune_process
from wikiweave.linker.knowledge.base import Knowledge, shared_knowledge

R = TypeVar("R")

CONNECT_SECONDS = 10
DESERTED_SECONDS = 30
"""How long a task waits on a cluster that has no worker."""

_FETCH_SECONDS = 120
_RELEASE = version("wikiweave")


class DaskExecutor(Executor):
    """Dask sees only bytes, so the scheduler needs no wikiweave, and no log shows a password."""

    def __init__(self, address: str, local: Executor) -> None:
        self.local = local
        self._address = address
        try:
            self._client: Any = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=CONNECT_SECONDS, set_as_default=False, name="wikiweave"
            )
        except (OSError, ValueError, TypeError) as error:
            raise WorkerError(
                f"No Dask scheduler answers at {address} ({error}). Give the address that "
                "`dask scheduler` prints, like tcp://host:8786."
            ) from error
        self.workers = 1
        self._staffed = time.monotonic()
        self._count_workers()
        # A function may hold a model, so it goes once. Unlike scattered data, a task's result
        # is made again when its worker dies.
        self._store = lru_cache(4)(lambda function: self._send("function", bytes, function))
        self._closed = False
        self._waiters = ThreadPoolExecutor(4)

    def submit(self, fn: Callable[..., R], /, *args: Any, **kwargs: Any) -> Future[R]:
        # Looked up by name, so that a worker without wikiweave fails the task, and lives.
        runner = Task(None, pkgutil.resolve_name, f"{__name__}:run_task")
        with self._explained():
            function, arguments = self._store(_pack(fn)), _pack((args, kwargs))
            task = self._send("task", operator.call, runner, _RELEASE, function, arguments)
        return self._waiters.submit(self._result, task)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Withdraw the tasks that are left. The cluster stays up."""
        self._closed = True
        self._waiters.shutdown(cancel_futures=True)
        self._client.close()

    def _send(self, kind: str, function: Callable[..., Any], *arguments: object) -> Any:
        # Batches of a dump are large by design.
        with dask.config.set({"distributed.admin.large-graph-warning-threshold": "1GB"}):
            return self._client.submit(function, *arguments, key=f"wikiweave_{kind}-{uuid4().hex}")

    def _result(self, task: Any) -> Any:
        """Dask itself would wait for ever for a worker."""
        began = time.monotonic()
        with self._explained():
            while not self._closed:
                self._count_workers()
                try:
                    task.exception(timeout=1)  # waits, but fetches no result
                except TimeoutError:
                    if time.monotonic() - max(began, self._staffed) > DESERTED_SECONDS:
                        raise WorkerError(
                            f"The Dask cluster at {self._address} has no workers. Start some with "
                            f"`dask worker {self._address}`, and run the same command again."
                        ) from None
                else:
                    result, error = pickle.loads(task.result(timeout=_FETCH_SECONDS))
                    if error:
                        raise error
                    return result
        raise CancelledError

    def _count_workers(self) -> None:
        if threads := sum(self._client.nthreads().values()):
            self.workers, self._staffed = threads, time.monotonic()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        cluster = f"the Dask cluster at {self._address}"
        try:
            yield
        except distributed.KilledWorker as error:
            raise WorkerError(
                f"A task killed each worker of {cluster} that tried it, most often for lack of "
                "memory. Raise their --memory-limit, and run the same command again."
            ) from error
        except ModuleNotFoundError as error:
            raise WorkerError(
                f"A worker of {cluster} lacks {error.name}. Install wikiweave[dask] {_RELEASE} "
                "on every worker."
            ) from error
        except (CancelledError, ClosedClientError, CommClosedError, TimeoutError) as error:
            raise WorkerError(
                f"The connection to {cluster} broke. When it is back, run the same command again."
            ) from error


def run_task(release: str, function: bytes, arguments: bytes) -> bytes:
    """What a worker runs. Each task checks the release, since workers may join at any time."""
    if release != _RELEASE:
        raise WorkerError(
            f"The Dask worker on {socket.gethostname()} has wikiweave {_RELEASE}, and this is "
            f"{release}. Install the same release everywhere, and start the workers again."
        )
    _tune_once()
    try:
        args, kwargs = pickle.loads(arguments)
        return pickle.dumps((pickle.loads(function)(*args, **kwargs), None))
    except Exception as error:
        # Dask can lose an error with a very deep traceback, and the job would wait for ever.
        error.add_note(f"On the worker: {traceback.format_exc()}")
        return pickle.dumps((None, error.with_traceback(None)))


_tune_once = cache(tune_process)


def _pack(value: object) -> bytes:
    buffer = io.BytesIO()
    _Pickler(buffer).dump(value)
    return buffer.getvalue()


class _Pickler(pickle.Pickler):
    """Leaves out what holds on this machine only: its caches, and how to start its Neo4j."""

    def reducer_override(self, value: object) -> Any:
        if isinstance(value, Knowledge):
            address = replace(value.graph.address, revive=None)
            return _knowledge, (address, value.build.model_dump_json(), value.revision)
        if isinstance(value, Path):  # named in messages, perhaps on another operating system
            return Path, (str(value),)
        return NotImplemented


def _knowledge(address: Address, build: str, revision: str | None) -> Knowledge:
    """A worker's view of the graph, with its caches in the worker's own home."""
    knowledge = shared_knowledge(address, build, Home.default().caches, revision)
    try:
        knowledge.graph.read("RETURN 1")
    except DatabaseError as error:
        raise WorkerError(
            f"The Dask worker on {socket.gethostname()} cannot use Neo4j at {address.uri}. "
            "NEO4J_URI must name a server that every worker reaches, and the one that wikiweave "
            "runs itself answers only on its own machine."
        ) from error
    return knowledge
