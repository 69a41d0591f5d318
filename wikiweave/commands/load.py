import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from wikiweave.commands.build_report import (
    Force,
    LoadWorkers,
    Memory,
    NoTrain,
    print_report,
    workers_within,
)
from wikiweave.commands.job_options import Encoding
from wikiweave.commands.terminal import Scheduler, progress_bars, say
from wikiweave.errors import UsageError


def load(
    sources: Annotated[
        list[str] | None,
        typer.Argument(metavar="SOURCE", help="Dump files, folders, or wikis to download."),
    ] = None,
    date: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="The dump to download.", show_default="newest"),
    ] = None,
    mirror: Annotated[
        str | None, typer.Option(metavar="URL", help="Download from here, not from Wikimedia.")
    ] = None,
    partial: Annotated[
        bool,
        typer.Option("--partial", help="The files are a part of a wiki: keep every link's target."),
    ] = False,
    lexicon: Annotated[
        list[str] | None,
        typer.Option(metavar="de-en=FILE", help="German names of English titles, two columns."),
    ] = None,
    encoding: Encoding = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Put these files in the place of a loaded wiki.")
    ] = False,
    force: Force = False,
    no_train: NoTrain = False,
    export: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write files for neo4j-admin; change no database."),
    ] = None,
    workers: LoadWorkers = None,
    scheduler: Scheduler = None,
    memory: Memory = None,
    yes: Annotated[bool, typer.Option("--yes", help="Answer every question with yes.")] = False,
) -> None:
    """Add wikis to the graph, and keep those that it has.

    Try `wikiweave load simplewiki`. After an interruption, the same command resumes.
    """
    from functools import partial as bind

    from wikiweave import builds
    from wikiweave.database import select_database
    from wikiweave.workers import executor_for

    def confirm(question: str) -> bool:
        return yes or (sys.stdin.isatty() and typer.confirm(question, err=True))

    lexicons = _lexicon_files(lexicon or [])
    with (
        closing(select_database()) as database,
        executor_for(workers or workers_within(memory), scheduler) as executor,
        progress_bars() as progress,
    ):
        if export:
            run = bind(builds.export, database.home, destination=export)
        else:
            run = bind(builds.load, database, replace=replace, train=not no_train)
        report = run(
            sources or [],
            date=date,
            mirror=mirror,
            partial=partial,
            lexicons=lexicons,
            encoding=encoding,
            force=force,
            memory=memory,
            executor=executor,
            progress=progress,
            notify=say,
            confirm=confirm,
        )
    print_report(report)


def _lexicon_files(options: list[str]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for option in options:
        pair, _, file = option.partition("=")
        if not file:
            raise UsageError(f"--lexicon {option} lacks a half. Write it like de-en=FILE.")
        if pair.lower() in files:
            raise UsageError(f"--lexicon {pair} is given twice. Join the two files into one.")
        files[pair.lower()] = Path(file).expanduser()
    return files
