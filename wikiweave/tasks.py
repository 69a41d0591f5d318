"""How long work is handed out and reported, with no word of processes or terminals."""

import ctypes
import gc
import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from itertools import islice
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3

Progress: TypeAlias = Callable[[str, int, int | None], None]
"""Called with a stage's name, the amount done, and the total where it is known."""


def silent(stage: str, done: int, total: int | None) -> None:
    """The progress callback that shows nothing."""


class InlineExecutor(Executor):
    """Runs each task at once in the calling thread."""

    def submit(self, fn: Callable[..., R], /, *args: Any, **kwargs: Any) -> Future[R]:
        future: Future[R] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


INLINE = InlineExecutor()


def local(executor: Executor) -> Executor:
    """The executor for tasks that need this machine's files: a cluster keeps one beside it."""
    return getattr(executor, "local", executor)


def local_cores(executor: Executor) -> int:
    """How many cores this machine's own threads may use."""
    return getattr(local(executor), "workers", 1)


def reading_threads(executor: Executor) -> int:
    """One thread decompresses enough for several workers, and at less cost than two."""
    return max(1, min(local_cores(executor), getattr(executor, "workers", 1) // 2))


def ordered_map(executor: Executor, task: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Like `Executor.map`, but reads only a few items ahead, so that memory stays bounded."""
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(task, item))
            if len(pending) > _ahead(executor):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _ahead(executor: Executor) -> int:
    """Asked for each item, since a cluster may grow."""
    return 0 if executor is INLINE else 2 * getattr(executor, "workers", os.cpu_count() or 1)


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """Lists of `size` items; the last may be shorter."""
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch


def keep_freed_memory() -> None:
    """Or each batch's arrays would be fresh pages, which the system has to map and clear."""
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, 32 << 20)
    _call_glibc("mallopt", _M_TRIM_THRESHOLD, 64 << 20)


def release_memory() -> None:
    """Hand back what one stage has freed, which the allocators would keep from the next."""
    import pyarrow as pa

    gc.collect()
    pa.default_memory_pool().release_unused()
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), function):
        getattr(libc, function)(*arguments)
