"""The file that `--output` names, or else standard output."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from wikiweave.commands.terminal import say
from wikiweave.documents.files import STDIN, suffix_of
from wikiweave.documents.output import write_whole
from wikiweave.errors import UsageError


def file_named(output: Path | None) -> Path | None:
    return None if output == STDIN else output


@contextmanager
def opened(path: Path | None, *, overwrite: bool) -> Iterator[IO[bytes]]:
    if path is None:
        yield sys.stdout.buffer
        return
    with write_whole(path, overwrite=overwrite) as file:
        yield file


def write_lines(documents: Iterable[str], output: Path | None, *, overwrite: bool) -> None:
    """As JSON Lines. A bad output is refused before the first document is asked for."""
    path, count = file_named(output), 0
    if path and suffix_of(path) not in ("", ".jsonl", ".ndjson"):
        raise UsageError(f"Only JSON Lines holds all of this. Name {path} .jsonl.")
    with opened(path, overwrite=overwrite) as file:
        for document in documents:
            file.write(document.encode() + b"\n")
            count += 1
    if path:
        say(f"Documents written to {path}: {count:,}.")
