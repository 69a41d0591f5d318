"""`wikiweave train`."""

from pathlib import Path
from typing import Annotated

import typer

from wikiweave.commands.job_options import Encoding, Method, tell_skipped
from wikiweave.commands.terminal import Scheduler, Workers, progress_bars, say


def train(
    gold: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="GOLD", help="Labelled documents.", show_default="the graph's own links"
        ),
    ] = None,
    language: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Train on this language alone.", show_default="all"),
    ] = None,
    method: Method = "full",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Write the model here, not to the graph."
        ),
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace the file, or your own model in the graph.")
    ] = False,
    encoding: Encoding = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Train a model on the graph's links or on labelled documents."""
    from wikiweave.api import connect
    from wikiweave.documents.gold import read_gold
    from wikiweave.workers import executor_for

    documents = None
    if gold:
        files = (read_gold(path, encoding=encoding, report=tell_skipped) for path in gold)
        documents = [document for file in files for document in file]
    with (
        connect() as weave,
        executor_for(workers, scheduler) as executor,
        progress_bars() as progress,
    ):
        info = weave.train(
            documents,
            language=language,
            method=method,
            output=output,
            overwrite=overwrite,
            executor=executor,
            progress=progress,
        )
    say(info.summary())
