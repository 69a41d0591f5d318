"""What commands share: some options, and messages and progress on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from wikiweave.tasks import Progress

Workers = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Worker processes.", show_default="all cores")
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Work on this Dask cluster, like tcp://host:8786."),
]


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each stage on a terminal; elsewhere a line when a stage begins."""
    if not sys.stderr.isatty():
        announced: set[str] = set()

        def announce(stage: str, done: int, total: int | None) -> None:
            if stage not in announced:
                announced.add(stage)
                say(f"{stage}…")

        yield announce
        return

    from rich import progress as rich
    from rich.console import Console

    bars = rich.Progress(
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(),
        rich.TaskProgressColumn(),
        rich.TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        redirect_stdout=False,
        transient=True,
    )
    stages: dict[str, rich.TaskID] = {}

    def show(stage: str, done: int, total: int | None) -> None:
        if stage not in stages:
            bars.start()
            for earlier in bars.tasks:
                if earlier.total is None:
                    bars.update(earlier.id, total=1, completed=1)
            stages[stage] = bars.add_task(stage, total=total)
        bars.update(stages[stage], completed=done, total=total)

    try:
        yield show
    finally:
        if stages:
            bars.stop()
