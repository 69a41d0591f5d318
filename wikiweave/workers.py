"""The executors that the front hands down to the loader and the linker."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib.util import find_spec

from wikiweave.errors import WorkerError
from wikiweave.jobs.pool import available_cores, local_pool


@contextmanager
def executor_for(workers: int | None = None, scheduler: str | None = None) -> Iterator[Executor]:
    """An executor with that many workers, or one for each available core.

    With a Dask `scheduler`, tasks go there, and the workers here take those that need local files.
    """
    with local_pool(workers or available_cores()) as pool:
        if not scheduler:
            yield pool
            return
        if not find_spec("distributed"):
            raise WorkerError("--scheduler needs Dask. Install wikiweave[dask].")
        from wikiweave.jobs.remote import DaskExecutor

        with DaskExecutor(scheduler, pool) as cluster:
            yield cluster
