"""`wikiweave extract`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from wikiweave.commands.job_options import Overwrite
from wikiweave.commands.terminal import Scheduler, Workers, progress_bars, say


def extract(
    dumps: Annotated[
        list[Path], typer.Argument(metavar="DUMP", help="XML dumps, or folders of them.")
    ],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A JSON Lines file, compressed if it ends in .gz, .bz2 or .xz.",
            show_default="standard output",
        ),
    ] = None,
    overwrite: Overwrite = False,
    no_templates: Annotated[
        bool,
        typer.Option("--no-templates", help="Start at once, without the dump's template pages."),
    ] = False,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Write articles as documents, with their links as mentions. Needs no database."""
    from wikiweave.documents.files import STDIN
    from wikiweave.documents.output import write_whole
    from wikiweave.loader.dumps.sources import recognise
    from wikiweave.loader.extract import extract as extract_articles
    from wikiweave.workers import executor_for

    sources = recognise(dumps, tables=False)
    for path, reason in sources.ignored.items():
        say(f"Ignored {path}: {reason}.")
    with (
        write_whole(output, overwrite=overwrite)
        if output and output != STDIN
        else nullcontext(sys.stdout.buffer) as file,
        executor_for(workers, scheduler) as executor,
        progress_bars() as progress,
    ):
        report = extract_articles(
            sources.wikis, file, templates=not no_templates, executor=executor, progress=progress
        )
        file.flush()
    say(f"Extracted {report.documents:,} articles.")
    for reason, count in report.skipped.counts.most_common():
        titles = report.skipped.examples.get(reason)
        say(f"Skipped {count:,}: {reason}" + (f" ({'; '.join(titles)})" if titles else ""))
