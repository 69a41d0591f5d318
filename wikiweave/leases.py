"""Long jobs hold a lease on a home's graph, and a load waits for them before it switches.

A lease is a locked file, which the system releases when its holder dies.
"""

import os
import secrets
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from wikiweave.errors import UsageError
from wikiweave.tasks import Progress

_PAUSE = 0.5


def this_process() -> str:
    return _process(os.getpid())


def _process(pid: int | str) -> str:
    return f"process {pid} on {socket.gethostname()}"


def _this_thread() -> str:
    return f"{os.getpid()}-{threading.get_ident()}-"


class Leases:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def held(self, progress: Progress) -> Iterator[None]:
        path = self._folder / f"{_this_thread()}{secrets.token_hex(4)}.lease"
        lease, gate = FileLock(path, thread_local=False), self._gate()
        try:
            passing = gate.acquire(timeout=2 * _PAUSE)
        except Timeout:
            progress("Waiting for a load to switch to its new graph", 0, None)
            passing = gate.acquire()
        with passing:
            lease.acquire()
        try:
            yield
        finally:
            lease.release()
            with suppress(OSError):
                path.unlink()

    @contextmanager
    def ended(self, progress: Progress, elsewhere: Callable[[], list[str]]) -> Iterator[None]:
        """Wait for a moment with no job, and keep new ones waiting until the block ends."""
        while True:
            with self._gate():
                jobs = sorted({*self._holders(), *elsewhere()})
                if not jobs:
                    yield
                    return
            progress(f"Waiting for the job of {', '.join(jobs)} to finish or be stopped", 0, None)
            time.sleep(_PAUSE)

    def _gate(self) -> FileLock:
        self._folder.mkdir(parents=True, exist_ok=True)
        return FileLock(self._folder / "gate.lock")

    def _holders(self) -> Iterator[str]:
        for path in self._folder.glob("*.lease"):
            try:
                FileLock(path).acquire(timeout=0).lock.release()
            except Timeout:
                if path.name.startswith(_this_thread()):
                    raise UsageError(
                        "This load was started from within a job, whose graph it would replace. "
                        "Load when the job has ended."
                    ) from None
                yield _process(path.name.partition("-")[0])
            else:
                path.unlink(missing_ok=True)
