"""`wikiweave show`"""

import sys
from typing import Annotated, Literal

import typer

from wikiweave.commands.terminal import progress_bars


def show(
    name: Annotated[list[str], typer.Argument(help="A concept's name, title, id or address.")],
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The language of titles and the abstract.")
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", help="How many neighbours.")] = 15,
    output_format: Annotated[
        Literal["text", "jsonl"] | None,
        typer.Option("--format", help="The output's format.", show_default="text on a terminal"),
    ] = None,
) -> None:
    """Show a concept, its most related neighbours, and what else has its name."""
    from pydantic_core import to_json

    from wikiweave.api import connect

    asked = " ".join(name)
    with connect() as weave:
        with progress_bars() as progress:
            weave.database.graph(progress)
        page = weave.concept(asked, language=language)
        neighbours = weave.neighbours(page.id, language=language, limit=limit).neighbours
        hits = weave.search(asked, language=language).hits
    namesakes = [hit for hit in hits if hit.exact and hit.id != page.id]

    if output_format == "text" or (output_format is None and sys.stdout.isatty()):
        from wikiweave.commands.concept_sheet import print_concept

        print_concept(page, neighbours, namesakes)
    else:
        print(to_json(dict(page, neighbours=neighbours, namesakes=namesakes)).decode())
