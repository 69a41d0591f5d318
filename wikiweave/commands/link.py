"""`wikiweave link`"""

from pathlib import Path
from typing import Annotated

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.terminal import Scheduler, Workers


def link(
    inputs: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="INPUT",
            help="Text, HTML, JSON Lines, CSV, Excel, NIF, TAC queries; folders of them.",
            show_default="standard input",
        ),
    ] = None,
    text: Annotated[
        list[str] | None, typer.Option("--text", metavar="TEXT", help="Link this text.")
    ] = None,
    output: shared.Output = None,
    output_format: shared.OutputFormat = None,
    overwrite: shared.Overwrite = False,
    language: shared.Language = None,
    method: shared.Method = "full",
    model: shared.Model = None,
    tagger: shared.Tagger = None,
    detect: shared.Detect = False,
    concepts: shared.Concepts = False,
    types: Annotated[
        list[str] | None,
        typer.Option("--type", metavar="LIST", help="Keep only: person,organisation,place,other."),
    ] = None,
    only: shared.Only = None,
    include: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LIST", help="Add to mentions: abstract,aliases,candidates,facts,titles."
        ),
    ] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Say why each answer won.")] = False,
    cluster: Annotated[
        bool, typer.Option(help="Group NIL mentions across the job, or stream the results.")
    ] = True,
    save: Annotated[
        bool, typer.Option("--save", help="Write the results to the graph too.")
    ] = False,
    collection: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Save under this name.", show_default="the file's"),
    ] = None,
    replace: Annotated[
        bool,
        typer.Option("--replace", help="Replace the collection's documents with the same ids."),
    ] = False,
    text_column: shared.TextColumn = None,
    input_format: shared.InputFormat = None,
    encoding: shared.Encoding = None,
    sources: shared.Sources = None,
    kb: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Answer with this TAC reference KB's ids.")
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Link text to the graph's concepts, and cluster unknown names.

    Mentions are found where a document gives none. A job that broke off resumes when the same
    command is run again.
    """
    from wikiweave.commands.job_files import Destination, Inputs, run
    from wikiweave.documents.reading import Reading
    from wikiweave.linker.options import Options
    from wikiweave.own.options import saving_of

    options = Options(
        language=language,
        method=method,
        model=model,
        tagger=tagger,
        detect=detect,
        concepts=concepts,
        explain=explain,
        include=shared.split_commas(include),
        types=shared.split_commas(types),
    )
    reading = Reading(input_format, text_column, encoding, sources)
    source = Inputs(inputs or [], text or [], reading)
    destination = Destination(output, output_format, overwrite)
    run(
        source,
        destination,
        options,
        workers=workers,
        scheduler=scheduler,
        cluster=cluster,
        only=only,
        kb=kb,
        saving=saving_of(save, collection, replace, inputs or ()),
    )
