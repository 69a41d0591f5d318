"""`wikiweave cluster`"""

from pathlib import Path
from typing import Annotated

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.terminal import Scheduler, Workers


def cluster(
    inputs: Annotated[
        list[Path],
        typer.Argument(metavar="INPUT", help="JSON Lines with mentions, NIF or TAC queries."),
    ],
    output: shared.Output = None,
    output_format: shared.OutputFormat = None,
    overwrite: shared.Overwrite = False,
    language: shared.Language = None,
    method: shared.Method = "full",
    model: shared.Model = None,
    text_column: shared.TextColumn = None,
    input_format: shared.InputFormat = None,
    encoding: shared.Encoding = None,
    sources: shared.Sources = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Group given mentions by what they mean, without linking them."""
    from wikiweave.commands.job_files import Destination, Inputs, run
    from wikiweave.documents.reading import Reading
    from wikiweave.linker.options import Options

    options = Options(language=language, method=method, model=model, link=False)
    reading = Reading(input_format, text_column, encoding, sources, needs_mentions=True)
    source = Inputs(inputs, [], reading)
    run(
        source,
        Destination(output, output_format, overwrite),
        options,
        workers=workers,
        scheduler=scheduler,
    )
