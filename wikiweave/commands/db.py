"""`wikiweave db`: the Neo4j that holds the graph."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wikiweave.commands.terminal import progress_bars, say
from wikiweave.errors import NoGraphError, UsageError

if TYPE_CHECKING:
    from wikiweave.database import Database

app = typer.Typer(
    help="Look after the Neo4j that holds the graph.", no_args_is_help=True, rich_markup_mode=None
)


def _local_database() -> "Database":
    from wikiweave.database import select_database

    database = select_database()
    if not database.is_local:
        raise UsageError(
            "NEO4J_URI names a server of your own, and this command is for the one that "
            "wikiweave runs. Unset NEO4J_URI, or use Neo4j's tools on your server."
        )
    return database


@app.command()
def status() -> None:
    """Show the server, and each wiki's dump date, counts and size."""
    from wikiweave.commands.records import to_json
    from wikiweave.cypher.server.store import folder_size
    from wikiweave.database import select_database

    database = select_database()
    facts: dict[str, Any] = {"home": str(database.home.path), "local": database.is_local}
    if database.is_local:
        # Asking for the status starts nothing.
        state, running = database.server.state(), database.server.is_running()
        store = state and database.server.store(state)
        build = store.noted_build() if store else None
        facts |= {"uri": state and state.address.uri, "running": running}
        facts |= {"bytes": store and store.size(), "browser": database.browser_url()}
    else:
        graph, build = database.graph(), None
        with suppress(NoGraphError):
            build = graph.build()
        facts |= {"uri": graph.address.uri, "running": True, "bytes": None, "browser": None}
    facts["build"] = build and build.id
    facts["wikis"] = [
        wiki.model_dump(exclude={"fingerprint"})
        | {"bytes": sum(map(folder_size, database.home.wikis.glob(f"{wiki.wiki}.*")))}
        for wiki in (build.wikis if build else ())
    ]
    facts["lexicons"] = build.lexicons if build else []
    facts["counts"] = build.counts if build else {}
    print("\n".join(_status_lines(facts)) if sys.stdout.isatty() else to_json(facts))


def _status_lines(facts: dict[str, Any]) -> Iterator[str]:
    from rich.filesize import decimal

    from wikiweave.cypher.connection import NO_GRAPH

    def counted(counts: dict[str, int]) -> Iterator[str]:
        return (f"{count:>13,}  {what}" for what, count in counts.items() if count)

    yield f"Home: {facts['home']}"
    if facts["uri"]:
        owner = "wikiweave's own" if facts["local"] else "yours"
        yield f"Neo4j: {owner}, {'running' if facts['running'] else 'stopped'}, {facts['uri']}"
    if facts["browser"]:
        yield f"Browser: {facts['browser']}"
    if facts["build"] is None:
        yield NO_GRAPH
        return
    for wiki in facts["wikis"]:
        date = f"dump of {wiki['date']}" if wiki["date"] else "undated dump"
        tables = f"{decimal(wiki['bytes'])} of tables" if wiki["bytes"] else "no tables here"
        yield f"Wiki {wiki['wiki']}: {date}{', partial' * wiki['partial']}, {tables}"
        yield from counted(wiki["counts"])
    if facts["lexicons"]:
        yield f"Lexicons: {', '.join(facts['lexicons'])}"
    yield f"Graph {facts['build']}" + (f": {decimal(facts['bytes'])}" if facts["bytes"] else "")
    yield from counted(facts["counts"])


@app.command()
def start() -> None:
    """Start the local server, and keep it up until `db stop`."""
    server = _local_database().server
    with progress_bars() as progress:
        state = server.start(progress, pinned=True)
    say(f"Neo4j is running. The password of the user neo4j is in {server.state_file}.")
    print(state.address.uri)


@app.command()
def stop(
    everywhere: Annotated[
        bool, typer.Option("--all", help="Stop the servers of all homes.")
    ] = False,
) -> None:
    """Stop the local server."""
    from wikiweave.cypher.server.java import servers_from, terminate
    from wikiweave.home import downloads_folder

    if not everywhere:
        say("Neo4j is stopped." if _local_database().stop() else "Neo4j was not running.")
        return
    servers = list(servers_from(downloads_folder()))
    for server in servers:
        terminate(server)
    say(f"Stopped {len(servers)} server{'s' * (len(servers) != 1)}.")


@app.command()
def query(cypher: Annotated[str, typer.Argument(help="One statement, or - to read it.")]) -> None:
    """Run Cypher, and print a table on a terminal, else JSON Lines."""
    from neo4j import WRITE_ACCESS

    from wikiweave.commands.records import plain, print_table, to_json
    from wikiweave.database import select_database
    from wikiweave.documents.files import read_text

    text = read_text(Path("-")) if cypher == "-" else cypher
    if not text.strip():
        raise UsageError("The query is empty. Try 'MATCH (c:Concept) RETURN c.name LIMIT 5'.")
    with progress_bars() as progress:
        graph = select_database().graph(progress)
    with graph, graph.session(WRITE_ACCESS, fetch_size=1000) as session:
        result = session.run(text)
        if sys.stdout.isatty():
            print_table(list(result.keys()), list(result))
        else:
            for record in result:
                print(to_json(plain(dict(record))))
        counters = vars(result.consume().counters)
    changes = [
        f"{count:,} {what.replace('_', ' ')}"
        for what, count in counters.items()
        if count and not what.startswith("_")
    ]
    if changes:
        say(", ".join(changes))


@app.command()
def browser() -> None:
    """Open Neo4j Browser on the local server."""
    import webbrowser

    from wikiweave.cypher.server.browser import set_up_browser

    database = _local_database()
    with progress_bars() as progress:
        set_up_browser(database.server, progress)
    url = str(database.browser_url())
    print(url)
    if sys.stdout.isatty():
        say(f"Sign in as neo4j, with the password {database.server.loaded().password}")
        webbrowser.open(url)
    else:
        say(f"Sign in as neo4j, with the password in {database.server.state_file}.")


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The zip file to write.")],
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file.")] = False,
) -> None:
    """Save the graph, its models, all that you added, and the wikis' tables."""
    from wikiweave.cypher.server.backup import back_up
    from wikiweave.documents.output import write_whole

    database = _local_database()
    database.server.loaded()
    if file.suffix.lower() in (".gz", ".bz2", ".xz", ".zst"):
        raise UsageError(
            f"A backup is a zip file, and compressed already. Name it {file.stem}.zip."
        )
    with (
        progress_bars() as progress,
        database.home.locked(progress),
        write_whole(file, overwrite=overwrite, private=True) as output,
    ):
        back_up(database.server, database.home.wikis, output, progress)
    say(f"Saved to {file}.")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")],
    yes: Annotated[bool, typer.Option("--yes", help="Replace a graph without asking.")] = False,
) -> None:
    """Replace everything in the local database by a backup."""
    from wikiweave.builds import restoring

    database = _local_database()
    if database.server.state() and not yes:
        with progress_bars() as progress:
            held = "".join(f"\n  - {each}" for each in restoring.holdings(database, progress))
        loss = (
            f"This replaces the graph in {database.home.path} and all that you added to it"
            f"{':' if held else '.'}{held}\n`wikiweave db backup FILE` would keep a copy."
        )
        if not (sys.stdin.isatty() and typer.confirm(f"{loss} Go on?", err=True)):
            raise UsageError(f"{loss} Add --yes to go on.")
    with progress_bars() as progress:
        restoring.restore(database, file, progress)
    say(f"Restored from {file}.")
