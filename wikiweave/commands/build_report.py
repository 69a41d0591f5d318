"""What `load` and `unload` share: options, and the report as people read it."""

import re
import sys
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from wikiweave.commands.terminal import say

if TYPE_CHECKING:
    from wikiweave.builds import LoadReport

LEAST_MEMORY = 2 << 30


def workers_within(memory: int | None) -> int:
    """A worker takes up to 500 MB, and the workers together may have a quarter of the memory."""
    import psutil

    from wikiweave.jobs.pool import available_cores

    affordable = round((memory or psutil.virtual_memory().total) / LEAST_MEMORY)
    return max(1, min(available_cores(), affordable))


def parse_memory(text: str) -> int:
    """Bytes, of a size such as `8GB`, `1.5 GiB` or `4096m`. A bare number is gigabytes."""
    found = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]+)?) ?(?:([MGT])(?:I?B)?)?", text.strip().upper())
    if not found:
        raise typer.BadParameter(f"{text!r} is no size. Write it like 8GB.")
    size = int(float(found[1]) * 1024 ** (2 + "MGT".index(found[2] or "G")))
    if size < LEAST_MEMORY:
        raise typer.BadParameter(f"A load needs at least {LEAST_MEMORY >> 30}GB.")
    return size


Memory = Annotated[
    int | None,
    typer.Option(
        parser=parse_memory,
        metavar="SIZE",
        help="Memory to work in, such as 8GB.",
        show_default="the machine's",
    ),
]
LoadWorkers = Annotated[
    int | None,
    typer.Option(
        min=1, metavar="N", help="Worker processes.", show_default="the cores that --memory allows"
    ),
]
NoTrain = Annotated[
    bool, typer.Option("--no-train", help="Leave training to the first command that links.")
]
Force = Annotated[
    bool, typer.Option("--force", help="Go on, though it destroys what the refusal named.")
]


def print_report(report: "LoadReport") -> None:
    print("\n".join(report_lines(report)) if sys.stdout.isatty() else report.to_json())
    for warning in report.warnings:
        say(f"Warning: {warning}")


def report_lines(report: "LoadReport") -> Iterator[str]:
    if report.removed:
        yield f"Removed {', '.join(report.removed)}."
    for info in report.wikis:
        date = f" of {info.date}" if info.date else ""
        if info.other_dates:
            date += f", with tables of {' and '.join(info.other_dates)}"
        yield f"Wiki {info.wiki}{date}{', partial' if info.partial else ''}"
        yield from (f"  Without {table}, {loss}." for table, loss in info.missing_tables.items())
        yield from _counts(info.pages)
        yield from _counts(
            {
                f"skipped: {why}{_such_as(info.examples.get(why))}": n
                for why, n in info.skipped.items()
            }
        )
    if report.build:
        lexicons = report.build.lexicons
        yield "Graph" + (f", with lexicons {', '.join(lexicons)}" if lexicons else "")
        yield from _counts(report.build.counts)
        yield from _counts({f"skipped: {why}": count for why, count in report.skipped.items()})
    if alignment := report.alignment.lines():
        yield "Alignment"
        yield from (f"  {line}" for line in alignment)
    if report.ignored:
        yield "Files not read"
        yield from (f"  {path}: {why}" for path, why in report.ignored.items())
    if report.model:
        yield f"Model\n  {report.model}"
    if report.command:
        yield "To make a database of the export, stop Neo4j and run this in its folder:"
        yield f"  {report.command}"
        yield "Then start Neo4j, and run `cypher-shell -f schema.cypher` for the indexes."
    elif report.build:
        yield 'Next: `wikiweave link --text "…"` or `wikiweave serve`.'


def _counts(counts: Mapping[str, int]) -> Iterator[str]:
    return (f"{count:>13,}  {what}" for what, count in counts.items() if count)


def _such_as(titles: list[str] | None) -> str:
    return f" ({'; '.join(titles[:3])})" if titles else ""
