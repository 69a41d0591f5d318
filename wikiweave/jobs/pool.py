"""Worker processes on this machine."""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from wikiweave.errors import WorkerError
from wikiweave.tasks import INLINE, keep_freed_memory


def available_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool(ProcessPoolExecutor):
    """Spawned worker processes, each started only when there is work for it."""

    def __init__(self, workers: int) -> None:
        if sys.platform == "win32":
            workers = min(workers, 61)  # the most that Python can wait for there
        super().__init__(workers, multiprocessing.get_context("spawn"), _start_worker)
        self.workers = workers


@contextmanager
def local_pool(workers: int) -> Iterator[Executor]:
    if workers == 1:
        yield INLINE
        return
    pool = Pool(workers)
    try:
        yield pool
    except BrokenProcessPool as error:
        raise WorkerError(
            "A worker process was killed, most often for lack of memory. Run the same command "
            "again to resume, with fewer --workers if it happens again."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def tune_process() -> None:
    """Settings for a process that is wikiweave's own; a program that imports it keeps its own."""
    # It holds millions of small objects and makes few cycles, so scanning them is waste.
    gc.set_threshold(500_000, 50, 100)
    atexit.register(gc.freeze)
    keep_freed_memory()
    # Cores are shared out by process. Threads only slow down products as small as ours.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    if "numpy" in sys.modules:
        from threadpoolctl import threadpool_limits

        threadpool_limits(1)


def _start_worker() -> None:
    tune_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """After `kill -9` nobody else would end the workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
