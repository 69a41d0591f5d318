"""Turn Wikipedia dumps into one concept graph in Neo4j, explore it, and link text to it."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wikiweave.api import Weave, connect
    from wikiweave.documents.model import Document, Mention
    from wikiweave.errors import WikiweaveError

# Git on Windows checks symlinks out as plain files. The folders are then found beside this one.
if Path(__file__).with_name("loader").is_file():
    __path__.append(str(Path(__file__).parent.parent))

__all__ = ["Document", "Mention", "Weave", "WikiweaveError", "connect"]

_HOMES = {"Document": "documents.model", "Mention": "documents.model", "WikiweaveError": "errors"}


def __getattr__(name: str) -> object:
    """Import the linker only for those who use it: commands and workers start sooner."""
    if name not in __all__:
        raise AttributeError(f"module 'wikiweave' has no attribute {name!r}")
    return getattr(import_module(f"wikiweave.{_HOMES.get(name, 'api')}"), name)
