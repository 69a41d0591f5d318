"""`wikiweave export`"""

from pathlib import Path
from typing import Annotated

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.terminal import progress_bars, say
from wikiweave.errors import UsageError


def export(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", help=".graphml, .gexf, .geojson, .csv, .tsv or .xlsx."
        ),
    ],
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[FILE]...",
            help="With --mentions: what `link` wrote.",
            show_default="the saved documents",
        ),
    ] = None,
    around: Annotated[
        str | None, typer.Option(metavar="NAME", help="A concept and its surroundings.")
    ] = None,
    hops: Annotated[
        int | None, typer.Option(metavar="N", help="How many links away.", show_default="1")
    ] = None,
    category: Annotated[
        str | None, typer.Option(metavar="NAME", help="A category's tree, with its concepts.")
    ] = None,
    depth: Annotated[
        int | None,
        typer.Option(metavar="N", help="How many levels of subcategories.", show_default="all"),
    ] = None,
    mentions: Annotated[
        bool, typer.Option("--mentions", help="Who is mentioned with whom.")
    ] = False,
    collection: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only these saved documents.")
    ] = None,
    types: Annotated[
        list[str] | None,
        typer.Option("--type", metavar="LIST", help="Only mentions of these types."),
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", help="The most nodes.")] = 5_000,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="The language of the labels.")
    ] = None,
    nodes: Annotated[
        bool, typer.Option("--nodes", help="Give a table the nodes, not the edges.")
    ] = False,
    encoding: shared.Encoding = None,
    overwrite: shared.Overwrite = False,
) -> None:
    """Write a part of the graph, or who is mentioned with whom, for another tool."""
    from wikiweave.api import connect
    from wikiweave.export.formats import checked_format, write_network
    from wikiweave.export.request import Request

    if files and not mentions:
        raise UsageError(
            f"{files[0]} belongs to no option. Put a name of several words in quotes, and a "
            "job's output after --mentions."
        )
    request = Request(
        around=around,
        hops=hops,
        category=category,
        depth=depth,
        mentions=files or mentions,
        collection=collection,
        types=shared.split_commas(types),
        encoding=encoding,
        limit=limit,
        language=language,
    )
    checked_format(output, nodes=nodes, overwrite=overwrite)
    if output.exists() and any(file.exists() and file.samefile(output) for file in files or ()):
        raise UsageError(f"{output} is also the input. Choose another name for the output.")
    with connect() as weave:
        with progress_bars() as progress:
            knowledge = weave.knowledge(progress)
        network = request.network(knowledge, weave.documents, say)
    written = write_network(network, output, nodes=nodes, overwrite=overwrite)
    say(f"Wrote {written} to {output}.")
