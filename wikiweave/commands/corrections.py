"""`wikiweave corrections`, and the commands of `wikiweave entities` that make them."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.terminal import progress_bars, say
from wikiweave.errors import NotFoundError

if TYPE_CHECKING:
    from wikiweave.api import Weave
    from wikiweave.cypher.queries.corrections import Correction

app = typer.Typer(
    help="List, undo and export your corrections, and find what needs one.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Name = Annotated[str, typer.Argument(metavar="NAME", help="As it stands in the text.")]
InDocument = Annotated[
    str | None,
    typer.Option(metavar="ID", help="Only in this saved document.", show_default="everywhere"),
]
Collection = Annotated[str | None, typer.Option(metavar="NAME", help="Of the saved documents.")]
Start = Annotated[int | None, typer.Option(min=0, help="Only at this offset of the document.")]
InsteadOf = Annotated[
    str | None, typer.Option(metavar="CONCEPT", help="Only where this is the answer.")
]


@contextmanager
def connected() -> Iterator["Weave"]:
    from wikiweave.api import connect

    with connect() as weave:
        with progress_bars() as progress:
            weave.database.graph(progress)
        yield weave


def _tell(correction: "Correction") -> None:
    say(f"Correction {correction.number}: {correction.summary()}")


def alias(
    name: Name,
    concept: Annotated[
        str, typer.Argument(metavar="CONCEPT", help="A title or id, also of an entity or cluster.")
    ],
    document: InDocument = None,
    collection: Collection = None,
    start: Start = None,
    instead_of: InsteadOf = None,
) -> None:
    """Link a name to a concept, in saved documents and in later jobs."""
    where: Any = _where(document, collection, start, instead_of)
    with connected() as weave:
        _tell(weave.corrections.alias(name, concept, **where))


def unknown(
    name: Name,
    document: InDocument = None,
    collection: Collection = None,
    start: Start = None,
    instead_of: InsteadOf = None,
) -> None:
    """Say that a name means something that the graph lacks."""
    where: Any = _where(document, collection, start, instead_of)
    with connected() as weave:
        _tell(weave.corrections.unknown(name, **where))


def ignore(
    name: Name,
    document: InDocument = None,
    collection: Collection = None,
    start: Start = None,
    instead_of: InsteadOf = None,
) -> None:
    """Say that something is not a name."""
    where: Any = _where(document, collection, start, instead_of)
    with connected() as weave:
        _tell(weave.corrections.ignore(name, **where))


def retype(
    name: Name,
    kind: Annotated[
        str, typer.Argument(metavar="TYPE", help="person, organisation, place or other.")
    ],
    document: InDocument = None,
    collection: Collection = None,
    start: Start = None,
    instead_of: InsteadOf = None,
) -> None:
    """Give a name's mentions another type."""
    where: Any = _where(document, collection, start, instead_of)
    with connected() as weave:
        _tell(weave.corrections.retype(name, kind, **where))


def _where(*values: object) -> dict[str, object]:
    return dict(zip(("document", "collection", "start", "instead_of"), values, strict=True))


def merge(
    source: Annotated[str, typer.Argument(metavar="A", help="A saved cluster, entity or concept.")],
    target: Annotated[str, typer.Argument(metavar="B", help="The one that it is the same as.")],
) -> None:
    """Give all mentions of A to B, in saved documents and in later jobs."""
    with connected() as weave:
        _tell(weave.corrections.merge(source, target))


def split(
    cluster: Annotated[str, typer.Argument(metavar="CLUSTER", help="A saved cluster.")],
    documents: Annotated[list[str], typer.Argument(metavar="DOCUMENT...", help="Their ids.")],
    collection: Collection = None,
) -> None:
    """Move a cluster's mentions in some documents to a new cluster."""
    with connected() as weave:
        _tell(weave.corrections.split(cluster, *documents, collection=collection))


OF_ENTITIES = (alias, unknown, ignore, retype, merge, split)


@app.command("list")
def list_corrections() -> None:
    """List your corrections: in words on a terminal, and as JSON Lines otherwise."""
    from wikiweave.commands.records import to_json

    with connected() as weave:
        found = weave.corrections.all()
    if not found:
        say("There are none yet. They come from the explorer, or `wikiweave entities alias`.")
    elif sys.stdout.isatty():
        _print_table(["number", "correction"], [[each.number, each.summary()] for each in found])
    else:
        print(*(to_json(each.to_dict()) for each in found), sep="\n")


@app.command()
def undo(
    numbers: Annotated[
        list[int] | None, typer.Argument(metavar="[NUMBER]...", show_default="the last")
    ] = None,
) -> None:
    """Take corrections back. Saved mentions get the linker's answers again."""
    with connected() as weave:
        for correction in weave.corrections.undo(*numbers or ()):
            say(f"Undid correction {correction.number}: {correction.summary()}")


@app.command()
def review(
    collection: Collection = None,
    limit: Annotated[int, typer.Option(help="How many to show.")] = 20,
) -> None:
    """List the doubtful saved answers that affect most mentions."""
    with connected() as weave:
        doubts = weave.corrections.review(collection=collection, limit=limit).doubts
    if not doubts:
        say("No saved answer is in doubt.")
    elif sys.stdout.isatty():
        rows = [[d.name, d.answer, d.mentions, f"{d.confidence:.0%}"] for d in doubts]
        _print_table(["name", "answer", "mentions", "confidence"], rows)
    else:
        print(*(doubt.model_dump_json() for doubt in doubts), sep="\n")


@app.command()
def export(
    output: shared.Output = None,
    collection: Collection = None,
    overwrite: shared.Overwrite = False,
) -> None:
    """Write the corrected mentions of saved documents as gold, in JSON Lines."""
    from wikiweave.documents.files import STDIN
    from wikiweave.documents.output import write_whole

    output = None if output == STDIN else output
    with ExitStack() as stack:
        file, count = sys.stdout.buffer, 0
        if output:
            file = stack.enter_context(write_whole(output, overwrite=overwrite))
        for document in stack.enter_context(connected()).corrections.gold(collection=collection):
            file.write(document.to_json().encode() + b"\n")
            count += 1
        if not count:
            raise NotFoundError("No saved document has a corrected mention, so there is no gold.")
    if output:
        say(f"Wrote {output}. Documents: {count:,}.")


def _print_table(keys: list[str], rows: list[list[Any]]) -> None:
    from neo4j import Record

    from wikiweave.commands.records import print_table

    print_table(keys, list(map(Record, (zip(keys, row, strict=True) for row in rows))))
