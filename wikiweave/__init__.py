"""Turn Wikipedia dumps into one concept graph in Neo4j, explore it, and link text to it."""

from pathlib import Path

# Git on Windows checks symlinks out as plain files. The folders are then found beside this one.
if Path(__file__).with_name("loader").is_file():
    __path__.append(str(Path(__file__).parent.parent))
