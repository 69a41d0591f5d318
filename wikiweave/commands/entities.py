"""`wikiweave entities`: the things that you know and Wikipedia does not."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.connection import connected
from wikiweave.commands.corrections import OF_ENTITIES
from wikiweave.commands.terminal import say
from wikiweave.errors import UsageError

if TYPE_CHECKING:
    from wikiweave.own.entities import Entities

app = typer.Typer(
    help="Add your own entities, which are linked like Wikipedia's, and correct names.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_MOST_TOLD = 20

Force = Annotated[
    bool, typer.Option("--force", help="Go on even if that deletes other things that you added.")
]


@contextmanager
def _entities() -> Iterator["Entities"]:
    with connected() as weave:
        yield weave.entities


@app.command()
def add(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="A table or JSON Lines: name, and any of aliases, description, related, type, id.",
        ),
    ],
    encoding: shared.Encoding = None,
    rename: Annotated[
        bool, typer.Option("--rename", help="Let a row change the name or type of a known id.")
    ] = False,
    force: Force = False,
) -> None:
    """Add a file's entities, and update those that you have. A bad file changes nothing."""
    with _entities() as entities:
        added = entities.add(file, encoding=encoding, rename=rename, force=force)
    for warning in added.warnings:
        say(warning)
    if added.not_found:
        say(f"Related concepts that the graph lacks were left out ({len(added.not_found):,}):")
        for entry, ids in list(added.not_found.items())[:_MOST_TOLD]:
            say(f"  {entry!r} of {ids[0]}{' and others' * (len(ids) > 1)}")
        say("Give titles, ids or addresses, separated by |, and add the file again.")
    new, updated, unchanged = map(len, added[:3])
    if not new + updated + unchanged:
        say(f"{file} has no entities.")
        return
    say(f"Entities: {new:,} new, {updated:,} updated, {unchanged:,} unchanged.")


@app.command("list")
def list_entities(
    clusters: Annotated[
        bool, typer.Option("--clusters", help="List the saved clusters, which can be promoted.")
    ] = False,
) -> None:
    """List your entities: their names on a terminal, and all fields as JSON Lines otherwise."""
    from neo4j import Record

    from wikiweave.commands.records import print_table, to_json

    with _entities() as entities:
        rows = entities.clusters() if clusters else [each.to_dict() for each in entities.all()]
    if not rows:
        source = "`wikiweave link --save`" if clusters else "`wikiweave entities add FILE`"
        say(f"There are none yet. They come from {source}.")
    elif sys.stdout.isatty():
        keys = list(rows[0]) if clusters else ["id", "name", "type", "aliases"]
        cells = ({k: " | ".join(r[k]) if k == "aliases" else r[k] for k in keys} for r in rows)
        print_table(keys, list(map(Record, cells)))
    else:
        print(*map(to_json, rows), sep="\n")


@app.command()
def export(
    output: shared.Output = None,
    output_format: Annotated[
        Literal["csv", "tsv", "xlsx", "jsonl"] | None,
        typer.Option("--format", help="The output's format.", show_default="by file, else csv"),
    ] = None,
    overwrite: shared.Overwrite = False,
) -> None:
    """Write your entities as a file that `add` reads."""
    from wikiweave.commands.destination import file_named, opened
    from wikiweave.documents.entity_files import write_entities
    from wikiweave.documents.files import suffix_of

    output = file_named(output)
    chosen = output_format or (suffix_of(output)[1:] if output else "csv")
    if chosen not in ("csv", "tsv", "xlsx", "jsonl"):
        raise UsageError(f"Name {output} .csv, .tsv, .xlsx or .jsonl, or pass --format.")
    with opened(output, overwrite=overwrite) as file, _entities() as entities:
        file.writelines(write_entities(entities.all(), chosen))
    if output:
        say(f"Wrote {output}.")


@app.command()
def remove(
    names: Annotated[list[str], typer.Argument(metavar="ENTITY...", help="Ids or names.")],
    force: Force = False,
) -> None:
    """Remove entities. Their mentions in saved documents become a cluster."""
    with _entities() as entities:
        removed = entities.remove(*names, force=force)
    for id_, cluster in removed.items():
        say(f"Removed {id_}." + (f" Its saved mentions now form {cluster}." if cluster else ""))


@app.command()
def promote(
    cluster: Annotated[str, typer.Argument(help="A saved cluster's id.")],
    name: Annotated[
        str | None, typer.Option(help="The entity's name.", show_default="the cluster's")
    ] = None,
    description: Annotated[str | None, typer.Option(help="A sentence or two about it.")] = None,
    kind: Annotated[
        str | None,
        typer.Option(
            "--type", help="person, organisation, place or other.", show_default="the cluster's"
        ),
    ] = None,
    id_: Annotated[
        str | None, typer.Option("--id", help="The entity's id.", show_default="the name")
    ] = None,
) -> None:
    """Make an entity of a saved cluster, with its names and mentions, and print it."""
    from wikiweave.commands.records import to_json

    with _entities() as entities:
        entity = entities.promote(cluster, name=name, description=description, type=kind, id=id_)
    print(to_json(entity.to_dict()))


for command in OF_ENTITIES:
    app.command()(command)
