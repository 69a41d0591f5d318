"""The options that `link`, `cluster` and `evaluate` share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from wikiweave.commands.terminal import say
from wikiweave.errors import InputError, UsageError
from wikiweave.linker.methods import METHODS


def _known_encoding(name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except LookupError as error:
        raise UsageError(f"There is no encoding {name!r}. Try utf-8, cp1252 or gb18030.") from error
    return name


def tell_skipped(error: InputError) -> None:
    say(f"Skipped: {error}")


def split_commas(values: list[str] | None) -> frozenset[str]:
    """`--type person,place` is `--type person --type place`."""
    words = ",".join(values or ()).lower().replace("organiz", "organis").split(",")
    return frozenset(filter(None, map(str.strip, words)))


Language = Annotated[
    str | None,
    typer.Option(
        metavar="CODE", help="The language of documents that name none.", show_default="detected"
    ),
]
Method = Annotated[str, typer.Option(metavar="NAME", help=f"One of {', '.join(METHODS)}.")]
Model = Annotated[Path | None, typer.Option(metavar="FILE", help="A model from `train -o`.")]
Tagger = Annotated[
    str | None,
    typer.Option(
        metavar="MODEL",
        help="Find names with this spaCy pipeline or Hugging Face model.",
        show_default="the wiki's own",
    ),
]
Detect = Annotated[bool, typer.Option("--detect", help="Find mentions even where they are given.")]
Concepts = Annotated[
    bool, typer.Option("--concepts", help="Find common nouns too, not only names.")
]
Only = Annotated[
    str | None,
    typer.Option(
        metavar="FILE|CATEGORY",
        help="Link only to a file's concepts, an id or title on each line, or to a category's.",
    ),
]
Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="The encoding of files that are not in Unicode, like cp1252.",
        callback=_known_encoding,
    ),
]
TextColumn = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="The column or key that holds the text.", show_default="text"
    ),
]
InputFormat = Annotated[
    Literal["text", "html", "jsonl", "csv", "xlsx", "nif", "tac"] | None,
    typer.Option(help="The input's format; csv also reads TSV.", show_default="by file"),
]
Sources = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="The source documents of TAC queries.")
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write here, in the format of its suffix."),
]
OutputFormat = Annotated[
    Literal["text", "jsonl", "csv", "tsv", "xlsx", "html", "nif", "tac"] | None,
    typer.Option("--format", help="The output's format.", show_default="text on a terminal"),
]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the output if it exists.")]
