"""Run a linking job of any size: in bounded memory, on all cores, and again from where it broke.

The commands, Python and the HTTP service all link through `run_job`.
"""

import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from itertools import chain

from wikiweave.documents.model import Document
from wikiweave.jobs.engine import Engine
from wikiweave.jobs.spool import Spool, fingerprint, open_spool
from wikiweave.linker.job import Job
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.language import language_of
from wikiweave.linker.options import Options
from wikiweave.linker.results import Linked
from wikiweave.own.options import Saving
from wikiweave.tasks import INLINE, Progress, silent

SMALL_JOB = 100_000  # characters, which are linked in about the time that workers take to start
_DOCUMENT_COST = 200  # characters


@contextmanager
def run_job(
    engine: Engine,
    documents: Iterable[Document],
    options: Options,
    *,
    executor: Executor = INLINE,
    name: str | None = None,
    cluster: bool = True,
    saving: Saving | None = None,
    in_memory: bool = False,
    progress: Progress = silent,
    notify: Callable[[str], None] = lambda message: None,
    total: int | None = None,
) -> Iterator[Iterator[Document]]:
    """The linked documents in order. Store them before leaving the block.

    If the block does not end well, a job of the same `name`, graph, model and options reuses the
    results for as long as its documents are the same. Without a name it cannot. A caller whose
    documents may hold any Python object keeps them `in_memory`, and chooses the executor alone.
    """
    with ExitStack() as stack:
        job = engine.job(options, progress, executor)
        documents = iter(documents)
        if not in_memory:
            in_memory, documents = _is_small(documents)
            if in_memory:
                executor, progress = INLINE, silent

        spool = None
        if name and not in_memory:
            folder = engine.database.home.caches / job.linker.knowledge.build.id / "jobs"
            spool = stack.enter_context(open_spool(folder, f"{job.identity} {name}"))
        elif cluster and not in_memory:
            spool = Spool(stack.enter_context(tempfile.TemporaryFile()))

        if spool:
            linked = _resume(job, documents, spool, executor, progress)
        else:
            linked = job.link(documents, executor)
        linked = _counted(linked, progress, total)
        if cluster:
            results = _clustered(job, linked, spool, executor, progress)
        else:
            results = (each.document for each in linked)
        results = _noting_languages(results, job.linker.knowledge, notify)
        if saving:
            from wikiweave.own.saving import saved_documents

            save = saved_documents(engine.database, engine.knowledge, results, saving, notify)
            results = stack.enter_context(save)
        yield results


def started(job: AbstractContextManager[Iterator[Document]]) -> Iterator[Document]:
    """A job's results without a block. It begins now, and ends with the iterator."""

    def steps() -> Iterator[Document | None]:
        with job as results:
            yield None
            yield from results

    next(begun := steps())
    return filter(None, begun)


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


def _noting_languages(
    documents: Iterable[Document], knowledge: Knowledge, notify: Callable[[str], None]
) -> Iterator[Document]:
    """Say once for each language that the graph can do little with it."""
    seen = set(knowledge.languages())
    for document in documents:
        if (label := document.language or "") not in seen:
            code = language_of(document.text, label, knowledge)
            if code not in seen:
                names = knowledge.build.names.get(code)
                notify(
                    f"The graph has {f'only {names:,}' if names else 'no'} names in the language "
                    f"{code}, and links those that are spelt as in another. Load its wiki with "
                    f"`wikiweave load {code}wiki`."
                )
            seen |= {label, code}
        yield document


def _clustered(
    job: Job, results: Iterable[Linked], spool: Spool | None, executor: Executor, progress: Progress
) -> Iterator[Document]:
    if spool:
        deque(results, 0)  # which fills the spool
        spool.finish()
    held = spool or list(results)
    progress("Clustering", 0, None)
    yield from job.cluster(held, executor)
