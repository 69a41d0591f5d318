"""`wikiweave corrections`, and the commands of `wikiweave entities` that make them."""

import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.connection import connected
from wikiweave.commands.terminal import progress_bars, say
from wikiweave.errors import NotFoundError

if TYPE_CHECKING:
    from wikiweave.cypher.queries.corrections import Correction
    from wikiweave.own.corrections.editing import Corrections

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
Collection = Annotated[str | None, typer.Option(metavar="NAME", help="Only in this collection.")]
Start = Annotated[int | None, typer.Option(min=0, help="Only at this offset of the document.")]
InsteadOf = Annotated[
    str | None, typer.Option(metavar="CONCEPT", help="Only where this is the answer.")
]


def _change(work: Callable[["Corrections"], Iterable["Correction"]], verb: str) -> None:
    from wikiweave.own.corrections.editing import Corrections

    changed: list[str] = []
    with connected() as weave, progress_bars() as progress:
        corrections = work(Corrections(weave.database, changed.extend, progress))
    for correction in corrections:
        say(f"{verb} {correction.number}: {correction.summary()}")
    say(f"Saved documents changed: {len(changed):,}.")


def _make(work: Callable[["Corrections"], "Correction"]) -> None:
    _change(lambda corrections: [work(corrections)], "Correction")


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
    _make(
        lambda corrections: corrections.alias(
            name,
            concept,
            document=document,
            collection=collection,
            start=start,
            instead_of=instead_of,
        )
    )


def unknown(
    name: Name,
    document: InDocument = None,
    collection: Collection = None,
    start: Start = None,
    instead_of: InsteadOf = None,
) -> None:
    """Say that a name means something that the graph lacks."""
    _make(
        lambda corrections: corrections.unknown(
            name, document=document, collection=collection, start=start, instead_of=instead_of
        )
    )


def ignore(
    name: Name,
    document: InDocument = None,
    collection: Collection = None,
    start: Start = None,
    instead_of: InsteadOf = None,
) -> None:
    """Say that something is not a name."""
    _make(
        lambda corrections: corrections.ignore(
            name, document=document, collection=collection, start=start, instead_of=instead_of
        )
    )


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
    _make(
        lambda corrections: corrections.retype(
            name, kind, document=document, collection=collection, start=start, instead_of=instead_of
        )
    )


def merge(
    source: Annotated[str, typer.Argument(metavar="A", help="A saved cluster, entity or concept.")],
    target: Annotated[str, typer.Argument(metavar="B", help="The one that it is the same as.")],
) -> None:
    """Give all mentions of A to B, in saved documents and in later jobs."""
    _make(lambda corrections: corrections.merge(source, target))


def split(
    cluster: Annotated[str, typer.Argument(metavar="CLUSTER", help="A saved cluster.")],
    documents: Annotated[list[str], typer.Argument(metavar="DOCUMENT...", help="Their ids.")],
    collection: Collection = None,
) -> None:
    """Move a cluster's mentions in some documents to a new cluster."""
    _make(lambda corrections: corrections.split(cluster, *documents, collection=collection))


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
        list[int] | None,
        typer.Argument(
            metavar="[NUMBER]...", help="As `corrections list` shows them.", show_default="the last"
        ),
    ] = None,
) -> None:
    """Take corrections back. Saved mentions get the linker's answers again."""
    _change(lambda corrections: corrections.undo(*numbers or ()), "Undid correction")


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
    from wikiweave.commands.destination import write_lines

    def lines() -> Iterator[str]:
        count = 0
        with connected() as weave:
            for document in weave.corrections.gold(collection=collection):
                yield document.to_json()
                count += 1
        if not count:
            raise NotFoundError("No saved document has a corrected mention, so there is no gold.")

    write_lines(lines(), output, overwrite=overwrite)


def _print_table(keys: list[str], rows: list[list[Any]]) -> None:
    from neo4j import Record

    from wikiweave.commands.records import print_table

    print_table(keys, list(map(Record, (zip(keys, row, strict=True) for row in rows))))
