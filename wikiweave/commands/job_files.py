"""From a command's input files, through a job, to its output."""

import itertools
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import typer

from wikiweave.api import Weave, connect
from wikiweave.commands.job_options import tell_skipped
from wikiweave.commands.terminal import progress_bars, say
from wikiweave.documents.files import STDIN, decoded
from wikiweave.documents.model import Document
from wikiweave.documents.output import check_output, write_whole
from wikiweave.documents.reading import Reading, check_encodings, read_documents
from wikiweave.documents.writing import format_of, write_documents
from wikiweave.errors import InputError, UsageError
from wikiweave.jobs.runner import run_job
from wikiweave.linker.options import Options
from wikiweave.own.options import Saving
from wikiweave.workers import executor_for


class Inputs:
    """A command's documents. Bad records are told as they come, and counted."""

    def __init__(self, paths: Sequence[Path], texts: Sequence[str], reading: Reading) -> None:
        if not paths and not texts:
            if sys.stdin.isatty():
                raise UsageError("There is no input. Name files or folders, or pipe text in.")
            paths = [STDIN]
        for path in filter(None, (*paths, reading.sources)):
            if path != STDIN and not path.exists():
                raise InputError(f"{path} does not exist. To link a text itself, use --text.")
        check_encodings(paths, reading)
        self.paths, self.texts, self.reading = paths, texts, reading
        self.bad = 0

    def __iter__(self) -> Iterator[Document]:
        for text in self.texts:
            yield Document(text=decoded(text, "--text"))
        yield from read_documents(self.paths, replace(self.reading, notify=say), report=self.report)

    def report(self, error: InputError) -> None:
        self.bad += 1
        tell_skipped(error)

    def count(self) -> int | None:
        """The number of documents, where a bar shows it and the input can be read twice."""
        if self.reading.sources:  # finding them can mean reading a whole corpus
            return None
        if not sys.stderr.isatty() or not all(p.is_file() or p.is_dir() for p in self.paths):
            return None
        documents = read_documents(self.paths, self.reading, report=lambda error: None)
        return len(self.texts) + sum(1 for _ in documents)


@dataclass
class Destination:
    path: Path | None
    format: str | None
    overwrite: bool

    def __post_init__(self) -> None:
        if self.path == STDIN:
            self.path = None
        if self.path is None:
            if self.format == "xlsx" and sys.stdout.isatty():
                raise UsageError("A terminal cannot show a workbook. Name a file with -o.")
            self.format = self.format or ("text" if sys.stdout.isatty() else "jsonl")
            return
        if self.format == "text":
            raise UsageError("--format text is for the terminal. To read a file, name it .html.")
        self.format = self.format or format_of(self.path)
        check_output(self.path, overwrite=self.overwrite)

    def stat(self) -> os.stat_result | None:
        """Of the file that is written or replaced, also where the shell has opened it."""
        try:
            return self.path.stat() if self.path else os.fstat(sys.stdout.fileno())
        except OSError:
            return None

    def is_among(self, inputs: Iterable[Path]) -> bool:
        """Whether writing would replace one of these files."""
        if self.path is None or not self.path.is_file():
            return False
        return any(path != STDIN and path.samefile(self.path) for path in inputs)

    def write(self, documents: Iterable[Document]) -> None:
        if self.format == "text":
            from wikiweave.commands.render import print_documents

            print_documents(documents)
            return
        with ExitStack() as stack:
            file = sys.stdout.buffer
            if self.path:
                file = stack.enter_context(write_whole(self.path, overwrite=self.overwrite))
            for piece in write_documents(documents, str(self.format)):
                file.write(piece)
                if not self.path:
                    file.flush()


def limited_to(only: str | None, options: Options, weave: Weave, encoding: str | None) -> Options:
    """The options with `--only`."""
    if only is None:
        return options
    from wikiweave.restriction import allowed_concepts

    return replace(options, only=allowed_concepts(weave.knowledge(), only, say, encoding))


def run(
    source: Inputs,
    destination: Destination,
    options: Options,
    *,
    workers: int | None,
    scheduler: str | None,
    cluster: bool = True,
    only: str | None = None,
    kb: Path | None = None,
    saving: Saving | None = None,
) -> None:
    """Link the source's documents and write them. The status is 1 if any record was bad."""
    if destination.format == "tac" and source.reading.sources is None:
        raise UsageError("TAC's tab format answers TAC queries. Give query XML and --sources.")
    if destination.format == "tac" and (options.detect or options.types):
        raise UsageError("A TAC run answers each query once. Leave out --detect and --type.")
    in_place = destination.is_among(source.paths)
    if in_place and destination.format not in ("jsonl", "nif"):
        raise UsageError(
            f"{destination.path} is an input, and the results would not hold its whole texts. "
            "Name another file with -o."
        )
    source.reading = replace(
        source.reading, collect=bool(saving and not saving.collection), output=destination.stat()
    )
    documents = iter(source)
    first = list(itertools.islice(documents, 1))
    if source.bad and not first:
        raise typer.Exit(1)
    if not first:
        say("The input has no documents.")
    # A stream may be endless, and one pipeline cannot be told from another: neither resumes.
    places = [path.resolve() for path in (*source.paths, destination.path) if path]
    name = repr(places) if destination.path or (cluster and STDIN not in source.paths) else None

    with connect() as weave, executor_for(workers, scheduler) as executor, ExitStack() as bars:
        progress = bars.enter_context(progress_bars())
        weave.database.graph(progress)
        options = limited_to(only, options, weave, source.reading.encoding)
        with_ids = _reference(weave, kb) if kb else None
        with run_job(
            weave,
            itertools.chain(first, documents),
            options,
            name=name,
            cluster=cluster,
            executor=executor,
            saving=saving,
            notify=say,
            progress=progress,
            total=source.count(),
        ) as results:
            if with_ids:
                results = map(with_ids, results)
            if not destination.path and sys.stdout.isatty():  # bars and results would mix
                results = itertools.chain(list(itertools.islice(results, 1)), results)
                bars.close()
            destination.write(_all_or_none(results, source) if in_place else results)
    if destination.path:
        say(f"Wrote {destination.path}.")
    if source.bad:
        say(f"{source.bad:,} bad {'record was' if source.bad == 1 else 'records were'} skipped.")
        raise typer.Exit(1)


def _all_or_none(results: Iterable[Document], source: Inputs) -> Iterator[Document]:
    """For results that replace their input, where a skipped record would be gone for good."""
    yield from results
    if source.bad:
        raise InputError(
            "The output is an input, and stays as it is, since it would lose the skipped records. "
            "Mend them, or name another file with -o."
        )


def _reference(weave: Weave, kb: Path) -> Callable[[Document], Document]:
    from wikiweave.resolving import align_reference

    ids, size = align_reference(weave.graph, kb)
    say(f"{len(ids):,} of the reference KB's {size:,} entities are in the graph.")

    def with_ids(document: Document) -> Document:
        document.mentions = [
            mention.model_copy(update={"kb_id": ids.get(mention.concept or "")})
            for mention in document.mentions or ()
        ]
        return document

    return with_ids
