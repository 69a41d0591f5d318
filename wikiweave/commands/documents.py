"""`wikiweave documents`: the documents that `link --save` put into the graph."""

import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.connection import connected
from wikiweave.commands.terminal import say

app = typer.Typer(
    help="List, export and remove the documents that you saved.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_MOST_SHOWN = 50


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
    with connected() as weave:
        view = weave.documents.view(collection=collection)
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
        list[str] | None,
        typer.Argument(
            metavar="[COLLECTION]...", help="The collections to write.", show_default="all"
        ),
    ] = None,
    output: shared.Output = None,
    overwrite: shared.Overwrite = False,
) -> None:
    """Write documents with their keys and mentions as JSON Lines, which `link` reads."""
    from wikiweave.commands.destination import write_lines
    from wikiweave.commands.records import to_json

    def lines() -> Iterator[str]:
        with connected() as weave:
            yield from map(to_json, weave.documents.export(*collections or ()))

    write_lines(lines(), output, overwrite=overwrite)


@app.command()
def remove(
    collections: Annotated[
        list[str], typer.Argument(metavar="COLLECTION...", help="Remove from these.")
    ],
    ids: Annotated[
        list[str] | None,
        typer.Option("--id", metavar="ID", help="Only the documents with this id; repeatable."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Go on even if that deletes what you added or changed.")
    ] = False,
) -> None:
    """Remove collections or single documents, and the clusters that only they mention."""
    with connected() as weave:
        removed = weave.documents.remove(*collections, ids=ids or None, force=force)
    say(f"Documents removed: {removed:,}.")
