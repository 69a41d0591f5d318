"""Run a linking job of any size: in bounded memory, on all cores, and again from where it broke."""

import io
import tempfile
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from itertools import chain
from typing import TYPE_CHECKING

from wikiweave.documents.model import Document
from wikiweave.jobs.spool import Spool, fingerprint, open_spool
from wikiweave.linker.job import Job
from wikiweave.linker.options import Options
from wikiweave.linker.results import Linked
from wikiweave.tasks import INLINE, Progress, silent
from wikiweave.workers import executor_for

if TYPE_CHECKING:
    from wikiweave.api import Weave

SMALL_JOB = 100_000  # characters, which are linked in about the time that workers take to start
_DOCUMENT_COST = 200  # characters


@contextmanager
def run_job(
    weave: "Weave",
    documents: Iterable[Document],
    options: Options,
    *,
    name: str | None = None,
    cluster: bool = True,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress = silent,
    total: int | None = None,
) -> Iterator[Iterator[Document]]:
    """The linked documents in order. Store them before leaving the block.

    If the block does not end well, a job of the same `name`, graph, model and options reuses the
    results for as long as its documents are the same. Without a name it cannot.
    """
    with ExitStack() as stack:
        executor = stack.enter_context(executor_for(workers, scheduler))
        job = weave.job(options, progress, executor)
        small, documents = _is_small(iter(documents))
        if small:
            executor, progress, spool = INLINE, silent, Spool(io.BytesIO())
        elif name:
            folder = weave.database.home.caches / job.linker.knowledge.build.id / "jobs"
            spool = stack.enter_context(open_spool(folder, f"{job.identity} {name}"))
        else:
            spool = Spool(stack.enter_context(tempfile.TemporaryFile()))
        if name or cluster:
            results = _counted(_resume(job, documents, spool, executor, progress), progress, total)
        else:
            results = _counted(job.link(documents, executor), progress, total)
        if cluster:
            yield _clustered(job, results, spool, executor, progress)
        else:
            yield (linked.document for linked in results)


def _is_small(documents: Iterator[Document]) -> tuple[bool, Iterator[Document]]:
    head, size = [], 0
    for document in documents:
        head.append(document)
        size += len(document.text) + _DOCUMENT_COST
        if size > SMALL_JOB:
            return False, chain(head, documents)
    return True, iter(head)


def _resume(
    job: Job, documents: Iterator[Document], spool: Spool, executor: Executor, progress: Progress
) -> Iterator[Linked]:
    for first_new in documents:
        if (recalled := spool.recall(fingerprint(first_new))) is None:
            break
        progress("Resuming an earlier run", 1, 1)
        yield recalled
    else:
        return

    underway: deque[bytes] = deque()

    def remember(document: Document) -> Document:
        underway.append(fingerprint(document))
        return document

    for linked in job.link(map(remember, chain([first_new], documents)), executor):
        spool.append(underway.popleft(), linked)
        yield linked


def _counted(results: Iterable[Linked], progress: Progress, total: int | None) -> Iterator[Linked]:
    progress("Linking", 0, total)
    for done, linked in enumerate(results, 1):
        progress("Linking", done, total)
        yield linked


def _clustered(
    job: Job, results: Iterable[Linked], spool: Spool, executor: Executor, progress: Progress
) -> Iterator[Document]:
    deque(results, 0)  # which fills the spool
    spool.finish()
    progress("Clustering", 0, None)
    yield from job.cluster(spool, executor)
