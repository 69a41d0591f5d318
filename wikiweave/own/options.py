"""How a job's results are saved."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from wikiweave.errors import UsageError

LONGEST_COLLECTION = 300


@dataclass(frozen=True)
class Saving:
    collection: str | None = None  # for all documents; else each has its own, or the default
    replace: bool = False  # whether a document takes the place of those saved with its id
    files: tuple[Path, ...] = ()  # the job's inputs, whose paths are the ids of text files

    def __post_init__(self) -> None:
        name = self.collection
        if name is not None and not 0 < len(str(name).strip()) <= LONGEST_COLLECTION:
            raise UsageError(f"Give the collection a name of 1 to {LONGEST_COLLECTION} characters.")


def saving_of(
    save: bool, collection: str | None, replace: bool, files: Iterable[Path] = ()
) -> Saving | None:
    if not save and (replace or collection is not None):
        raise UsageError("--collection and --replace say how to save. Add --save (save=True).")
    return Saving(collection, replace, tuple(files)) if save else None
