"""A job's results on disk, from where it resumes, and where they wait for clustering to end."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import xxhash
from filelock import FileLock, Timeout

from wikiweave.documents.model import Document
from wikiweave.errors import WikiweaveError
from wikiweave.linker.results import Linked

SPOOL_FORMAT = 1  # part of the file's name, so that no release reads another's
KEPT_DAYS = 30


def fingerprint(document: Document) -> bytes:
    return xxhash.xxh3_64_hexdigest(document.to_json().encode()).encode()


class Spool:
    """A line for each document: a checksum, its input's fingerprint, its context and itself."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def recall(self, source: bytes) -> Linked | None:
        """An earlier run's next result, if whole and of this input. Else the rest is dropped."""
        position = self._file.tell()
        checksum, _, record = self._file.readline().partition(b"\t")
        if checksum == _checksum(record) and record.startswith(source):
            return _parse(record)
        self._file.truncate(self._file.seek(position))
        return None

    def append(self, source: bytes, linked: Linked) -> None:
        context, document = json.dumps(linked.context), linked.document.to_json()
        record = b"%s\t%s\t%s\n" % (source, context.encode(), document.encode())
        self._file.write(b"%s\t%s" % (_checksum(record), record))
        self._file.flush()

    def finish(self) -> None:
        """Drop the rest: an earlier run may have had more input."""
        self._file.truncate()

    def __iter__(self) -> Iterator[Linked]:
        self._file.seek(0)
        return (_parse(line.partition(b"\t")[2]) for line in self._file)


@contextmanager
def open_spool(folder: Path, job: str) -> Iterator[Spool]:
    """The spool of the job with this description. It is kept only if the job does not finish."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / f"{xxhash.xxh3_128_hexdigest(json.dumps([SPOOL_FORMAT, job]).encode())}.spool"
    for old in folder.glob("*.spool"):
        with suppress(OSError):
            if old.stat().st_mtime < time.time() - KEPT_DAYS * 86400:
                old.unlink()
    try:
        lock = FileLock(path.with_suffix(".lock")).acquire(timeout=0)
    except Timeout as error:
        raise WikiweaveError("The same job is running already. Wait for it, or end it.") from error
    with lock:
        path.touch()
        with path.open("rb+") as file:
            yield Spool(file)
        path.unlink(missing_ok=True)  # a load may have dropped the folder since


def _checksum(record: bytes) -> bytes:
    return xxhash.xxh3_64_hexdigest(record).encode()


def _parse(record: bytes) -> Linked:
    _, context, document = record.split(b"\t")
    return Linked(Document.model_validate_json(document), list(map(tuple, json.loads(context))))
