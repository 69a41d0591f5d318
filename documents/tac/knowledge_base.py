"""TAC's reference knowledge base."""

from collections.abc import Iterator
from pathlib import Path

from wikiweave.documents.files import files_under
from wikiweave.documents.tac.markup import read_elements
from wikiweave.errors import InputError


def read_entities(path: Path) -> Iterator[tuple[str, str]]:
    """Each entity's id and English Wikipedia title, from one file or the XML files of a folder."""
    for file in files_under(path, {".xml"}):
        for entity in read_elements(file, "knowledge_base", "entity"):
            if not (entity.get("id") and entity.get("wiki_title")):
                place = f"{file}, line {entity.sourceline}"
                raise InputError(f"{place}: an entity needs an id and a wiki_title.")
            yield entity.get("id"), entity.get("wiki_title")
