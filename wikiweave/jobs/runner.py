"""Run a linking job of any size: in bounded memory, on all cores, and again from where it broke.

The commands, Python and the HTTP service all link through `run_job`.
"""

import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from itertools import chain, islice

from wikiweave.documents.model import Document
from wikiweave.errors import StaleBuildError
from wikiweave.jobs.engine import Engine
from wikiweave.jobs.finish import Finish
from wikiweave.jobs.spool import Spool, fingerprint, open_spool
from wikiweave.linker.job import Job
from wikiweave.linker.job_types import JobTypes, of_types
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
    corrected: bool = True,
    in_memory: bool = False,
    progress: Progress = silent,
    notify: Callable[[str], None] = lambda message: None,
    total: int | None = None,
) -> Iterator[Iterator[Document]]:
    """The linked documents in order. Store them before leaving the block.

    If the block does not end well, a job of the same `name`, graph, model and options reuses the
    results for as long as its documents are the same. Without a name it cannot. A caller whose
    documents may hold any Python object keeps them `in_memory`, and chooses the executor alone.
    Unless `corrected`, the results owe nothing to the user's corrections and saved clusters.
    """
    current = partial(engine.job, options, progress, executor)
    linker = current().linker  # what is wrong with the options or the graph shows now
    finish = Finish(engine, linker, saving, clusters=cluster, corrected=corrected)

    types = JobTypes()

    def begin(documents: Iterator[Document]) -> Iterator[Document]:
        small = False
        if cluster or saving or not in_memory:
            small, documents = _is_small(documents)
        workers, shown = (INLINE, silent) if small and not in_memory else (executor, progress)
        if small and not saving:
            return iter(_at_once(current, list(documents), cluster, types, workers))
        if not (cluster or name or saving):
            streamed = _counted(_streamed(current, documents, workers), shown, total)
            return (each.document for each in types.counted(streamed))

        # What the job holds back belongs to one build, so loads wait for it.
        lease.enter_context(engine.database.leased(progress))
        job, spool = current(), None
        if (name or cluster) and not (small or in_memory):
            spool = stack.enter_context(_spool(engine, job, name))
            linked = _resume(job, documents, spool, workers, shown)
        else:
            linked = job.link(documents, workers)
        linked = types.counted(_counted(linked, shown, total))
        if not (name or cluster):  # saving holds them back itself
            return (each.document for each in linked)
        return _held_back(job, linked, spool, workers, shown, cluster=cluster)

    def released(results: Iterator[Document]) -> Iterator[Document]:
        """With the first result the graph has been read, and the caller may never ask for more."""
        with lease:
            return chain(list(islice(results, 1)), results)

    with ExitStack() as lease, ExitStack() as stack:
        inputs = finish.noted(documents)
        results = _deferred(begin, inputs) if in_memory else begin(inputs)
        results = _noting_languages(types.settled(results), linker.knowledge, notify)
        results = stack.enter_context(finish(results, notify, in_memory=in_memory))
        # Saving has done all the work by now.
        yield of_types(released(results) if saving else _deferred(released, results), options.types)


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


@contextmanager
def _spool(engine: Engine, job: Job, name: str | None) -> Iterator[Spool]:
    if name:
        folder = engine.database.home.caches / job.linker.knowledge.build.id / "jobs"
        with open_spool(folder, f"{job.identity} {name}") as spool:
            yield spool
    else:
        with tempfile.TemporaryFile() as file:
            yield Spool(file)


def _at_once(
    current: Callable[[], Job],
    documents: list[Document],
    cluster: bool,
    types: JobTypes,
    executor: Executor,
) -> Iterable[Document]:
    """A small job makes no load wait, and waits for none: it starts again on the new build."""

    def attempt(job: Job) -> Iterable[Document]:
        linked = types.counted(list(job.link(documents, executor)))
        if cluster:
            return list(job.cluster(list(linked), executor))
        return (each.document for each in linked)

    try:
        return attempt(current())
    except StaleBuildError:
        return attempt(current())


def _streamed(
    current: Callable[[], Job],
    documents: Iterator[Document],
    executor: Executor,
) -> Iterator[Linked]:
    """A stream may never end, so no load waits for it: it goes on with the new build."""
    underway: deque[Document] = deque()

    def remember(document: Document) -> Document:
        underway.append(document)
        return document

    def results(job: Job) -> Iterator[Linked]:
        while True:
            try:
                for linked in job.link(chain(list(underway), map(remember, documents)), executor):
                    underway.popleft()
                    yield linked
            except StaleBuildError:
                stale, job = job, current()
                if job.identity == stale.identity:
                    raise
            else:
                return

    return results(current())


def _deferred(
    step: Callable[[Iterator[Document]], Iterator[Document]], documents: Iterator[Document]
) -> Iterator[Document]:
    """An iterator that nobody reads must hold no load up, so it begins at its first use."""
    yield from step(documents)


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


def _held_back(
    job: Job,
    results: Iterable[Linked],
    spool: Spool | None,
    executor: Executor,
    progress: Progress,
    *,
    cluster: bool,
) -> Iterator[Document]:
    """All are linked before the first is given."""
    if spool:
        deque(results, 0)  # which fills the spool
        spool.finish()
    held = spool or list(results)
    if cluster:
        progress("Clustering", 0, None)
        yield from job.cluster(held, executor)
    else:
        yield from (each.document for each in held)
