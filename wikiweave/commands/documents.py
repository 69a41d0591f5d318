"""`wikiweave documents`: the documents that `link --save` put into the graph."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.terminal import progress_bars, say
from wikiweave.errors import UsageError

if TYPE_CHECKING:
    from wikiweave.own.findings.documents import Documents

app = typer.Typer(
    help="List, export and remove the documents that you saved.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_MOST_SHOWN = 50


@contextmanager
def _documents() -> Iterator["Documents"]:
    from wikiweave.api import connect

    with connect() as weave:
        with progress_bars() as progress:
            weave.database.graph(progress)
        yield weave.documents


@app.command("list")
def list_documents(
    collection: Annotated[
        str | None, typer.Argument(metavar="[COLLECTION]", help="List its documents.")
    ] = None,
) -> None:
    """List the collections, or the documents of one: as a table on a terminal, else JSON Lines."""
    from neo4j import Record

    from wikiweave.commands.records import print_table

    on_terminal = sys.stdout.isatty()
    with _documents() as documents:
        view = documents.view(collection=collection)
        total = len(view.selection.rows)
        part = slice(_MOST_SHOWN if on_terminal else None)
        rows = view.summary().collections if collection is None else view.previews(part)
        if not total:
            say("There are none yet. They come from `wikiweave link --save`.")
        elif on_terminal:
            shown = [row.model_dump(exclude={"key", "collection", "title"}) for row in rows]
            cells = [{key: "" if v is None else str(v) for key, v in r.items()} for r in shown]
            print_table(list(cells[0]), list(map(Record, cells)))
            if collection is not None and total > _MOST_SHOWN:
                say(f"These are the first {_MOST_SHOWN} of {total:,}. A pipe or file gets all.")
        else:
            for row in rows:
                print(row.model_dump_json())


@app.command()
def export(
    collections: Annotated[
        list[str] | None, typer.Argument(metavar="[COLLECTION]...", show_default="all")
    ] = None,
    output: shared.Output = None,
    overwrite: shared.Overwrite = False,
) -> None:
    """Write documents with their keys and mentions as JSON Lines, which `link` reads."""
    from wikiweave.commands.records import to_json
    from wikiweave.documents.files import STDIN, suffix_of
    from wikiweave.documents.output import write_whole

    output = None if output == STDIN else output
    if output and suffix_of(output) not in ("", ".jsonl", ".ndjson"):
        raise UsageError(f"Only JSON Lines holds all that is saved. Name {output} .jsonl.")
    count = 0
    with ExitStack() as stack:
        file = sys.stdout.buffer
        if output:
            file = stack.enter_context(write_whole(output, overwrite=overwrite))
        for document in stack.enter_context(_documents()).export(*collections or ()):
            file.write(to_json(document).encode() + b"\n")
            count += 1
    if output:
        say(f"Documents written to {output}: {count:,}.")


@app.command()
def remove(
    collections: Annotated[list[str], typer.Argument(metavar="COLLECTION...")],
    ids: Annotated[
        list[str] | None,
        typer.Option("--id", metavar="ID", help="Only the documents with this id; repeatable."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Go on even if that deletes what you added or changed.")
    ] = False,
) -> None:
    """Remove collections or single documents, and the clusters that only they mention."""
    with _documents() as documents:
        removed = documents.remove(*collections, ids=ids or None, force=force)
    say(f"Documents removed: {removed:,}.")
