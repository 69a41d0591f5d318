"""A build as files from which `neo4j-admin` makes a new database elsewhere."""

import shlex
import shutil
from pathlib import Path

from wikiweave.cypher.schema import SCHEMA
from wikiweave.cypher.tables import import_arguments
from wikiweave.errors import UsageError


def check_destination(destination: Path) -> None:
    if destination.exists() and (destination.is_file() or any(destination.iterdir())):
        raise UsageError(f"{destination} exists and is not an empty folder. Name a new one.")


def export(folder: Path, destination: Path) -> str:
    """Copy a build, and return the command that imports it when run inside the copy."""
    check_destination(destination)
    command = shlex.join(["neo4j-admin", *import_arguments(folder)])
    parts = ("nodes", "relationships")
    try:
        for part in parts:
            shutil.copytree(folder / part, destination / part)
    except BaseException:
        for part in parts:
            shutil.rmtree(destination / part, ignore_errors=True)
        raise
    shutil.copyfile(SCHEMA, destination / SCHEMA.name)
    (destination / "import.sh").write_text(
        "# Run this with Neo4j stopped. Then start Neo4j, and make the indexes:\n"
        f"#   cypher-shell -f {SCHEMA.name}\n"
        f'cd "$(dirname "$0")" && {command}\n',
        encoding="utf-8",
        newline="\n",
    )
    return command
