"""`wikiweave show`"""

import json
import sys
from typing import Annotated, Literal

import typer

from wikiweave.commands.terminal import progress_bars


def show(
    name: Annotated[list[str], typer.Argument(help="A concept's name, title, id or address.")],
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Of titles and the abstract.")
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", help="How many neighbours.")] = 15,
    output_format: Annotated[
        Literal["text", "jsonl"] | None,
        typer.Option("--format", help="The output's format.", show_default="text on a terminal"),
    ] = None,
) -> None:
    """Show a concept, its most related neighbours, and what else has its name."""
    from wikiweave.api import connect
    from wikiweave.explore import Explorer

    asked = " ".join(name)
    with connect() as weave:
        with progress_bars() as progress:
            weave.database.graph(progress)
        explorer = Explorer(weave)
        page = explorer.concept(asked, language=language)
        neighbours = explorer.neighbours(page.id, language=language, limit=limit).neighbours
        hits = explorer.search(asked, language=language).hits
    namesakes = [hit for hit in hits if hit.exact and hit.id != page.id]

    if output_format == "text" or (output_format is None and sys.stdout.isatty()):
        from wikiweave.commands.concept_sheet import print_concept

        print_concept(page, neighbours, namesakes)
    else:
        lists = {"neighbours": neighbours, "namesakes": namesakes}
        more = {key: [each.model_dump() for each in values] for key, values in lists.items()}
        print(json.dumps(page.model_dump() | more, ensure_ascii=False))
