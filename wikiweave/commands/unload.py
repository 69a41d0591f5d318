from contextlib import closing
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
from wikiweave.commands.terminal import progress_bars


def unload(
    names: Annotated[
        list[str],
        typer.Argument(metavar="WIKI", help="Such as de or dewiki, or a lexicon such as de-en."),
    ],
    force: Force = False,
    no_train: NoTrain = False,
    workers: LoadWorkers = None,
    memory: Memory = None,
) -> None:
    """Remove wikis or lexicons, and build the graph from the rest."""
    from wikiweave import builds
    from wikiweave.database import select_database
    from wikiweave.workers import executor_for

    with (
        closing(select_database()) as database,
        executor_for(workers or workers_within(memory)) as executor,
        progress_bars() as progress,
    ):
        report = builds.unload(
            database,
            names,
            force=force,
            train=not no_train,
            memory=memory,
            executor=executor,
            progress=progress,
        )
    print_report(report)
