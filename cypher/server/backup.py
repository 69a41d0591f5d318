"""A home in one zip file: the local database, and the tables that its next load will need.

Callers hold the home's lock.
"""

import json
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.server.local import LocalServer, free_port
from wikiweave.cypher.server.second_store import second_store
from wikiweave.errors import FormatVersionError, InputError, NoGraphError
from wikiweave.tasks import Progress

BACKUP_FORMAT = 1  # of the zip file; the graph and the tables in it have their own
MANIFEST = "wikiweave.json"
# Not the `system` database, so a backup holds no password and fits any home.
DATABASE = ("data/databases/neo4j/", "data/transactions/neo4j/")

Turn = Callable[[Graph], AbstractContextManager[object]]


def back_up(server: LocalServer, wikis: Path, output: IO[bytes], progress: Progress) -> None:
    """The server is stopped while its files are read, and clients wait for it."""
    with ZipFile(output, "w", compresslevel=1) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": BACKUP_FORMAT}))
        with server.paused(progress):
            store = server.store(server.loaded()).path
            files = [file for part in DATABASE for file in _files(store / part)]
            for done, file in enumerate(files, 1):
                archive.write(file, file.relative_to(store), ZIP_DEFLATED)
                progress("Saving the database", done, len(files))
        files = list(_files(wikis))
        for done, file in enumerate(files, 1):
            archive.write(file, "wikis" / file.relative_to(wikis), ZIP_STORED)
            progress("Saving the wikis' tables", done, len(files))


def _files(folder: Path) -> Iterator[Path]:
    return (path for path in sorted(folder.rglob("*")) if path.is_file())


def restore(
    server: LocalServer, wikis: Path, file: Path, progress: Progress, turn: Turn = nullcontext
) -> None:
    """Replace the database by the backup's, once Neo4j has shown that it can open that.

    `turn` is given the backup's graph, and may refuse it. The cutover takes place within it.
    """
    try:
        with ZipFile(file) as archive:
            _check(archive, file)
            _restore(server, wikis, archive, progress, turn)
    except (BadZipFile, zlib.error, EOFError, json.JSONDecodeError) as error:
        raise InputError(
            f"{file} is damaged, or `wikiweave db backup` did not write it: {error}. "
            "The graph is unchanged."
        ) from error


def _check(archive: ZipFile, file: Path) -> None:
    if MANIFEST not in archive.namelist():
        raise BadZipFile(f"it holds no {MANIFEST}")
    manifest = json.loads(archive.read(MANIFEST))
    if not (isinstance(manifest, dict) and isinstance(found := manifest.get("format"), int)):
        raise BadZipFile(f"its {MANIFEST} names no format")
    if found > BACKUP_FORMAT:
        raise FormatVersionError(
            f"{file} has format {found}, and this release reads format {BACKUP_FORMAT}. "
            "Upgrade wikiweave."
        )
    if f"{DATABASE[0]}neostore" not in archive.namelist():
        raise BadZipFile("it holds no database")


def _restore(
    server: LocalServer, wikis: Path, archive: ZipFile, progress: Progress, turn: Turn
) -> None:
    with second_store(server, None) as new:
        store = server.store(new)
        names = [name for name in archive.namelist() if name.startswith((*DATABASE, "wikis/"))]
        for done, name in enumerate(names, 1):
            archive.extract(name, store.path)
            progress("Unpacking", done, len(names))

        progress("Checking the database", 0, None)
        trial = replace(new, bolt_port=free_port(), http_port=None)
        server.launch(trial, progress)
        with Graph(trial.address) as graph, ExitStack() as stack:
            stack.enter_context(turn(graph))
            with suppress(NoGraphError):
                store.note_build(graph.build())
            graph.close()
            store.stop()
            stack.enter_context(server.paused(progress))
            wikis.mkdir(exist_ok=True)
            for entry in store.path.glob("wikis/*"):
                # A listing of what another server or an export uses is this home's affair.
                listing = entry.suffix == ".uses" and entry.stem != "local"
                if listing and (wikis / entry.name).exists():
                    continue
                shutil.rmtree(wikis / entry.name, ignore_errors=True)
                entry.replace(wikis / entry.name)
            server.save(replace(server.state() or new, store=new.store))
