"""A dump's bytes as UTF-8, whatever its compression and whatever its name."""

import bz2
import codecs
import gzip
import hashlib
import json
import lzma
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import indexed_bzip2

from wikiweave.documents.expansion import check_expansion
from wikiweave.errors import DumpError, LimitError
from wikiweave.tasks import Progress

MIB = 2**20
MAX_PAGE = 8 * MIB  # MediaWiki itself stores none above 2 MiB
MAX_LINE = 16 * MIB  # an INSERT has about 1 MiB, and the largest Wikidata entities a few
_MONOTONOUS = 32 * MIB  # a few legal pages of one escaped character, which shrink to nothing

_BZIP2 = b"BZh"
_BZIP2_END = f"{0x177245385090:048b}"
_XZ = b"\xfd7zXZ"
_OPENERS: dict[bytes, Callable[[Any], Any]] = {
    _BZIP2: bz2.open,
    b"\x1f\x8b": gzip.open,
    _XZ: lzma.open,
}

Advance = Callable[[int], None]
"""Called with the number of a file's bytes, as stored, that were read since the last call."""


def meter(progress: Progress, stage: str, paths: Iterable[Path]) -> Advance:
    """Reports the reading of several files as one stage."""
    done, total = 0, sum(path.stat().st_size for path in paths)

    def advance(count: int) -> None:
        nonlocal done
        done += count
        progress(stage, done, total)

    advance(0)
    return advance


def cut_off(path: Path) -> DumpError:
    return DumpError(f"{path} is cut off before its end. Download it again.")


def read_head(path: Path, size: int) -> str:
    """The start of the content, with replacement characters where it is not text."""
    with _explained(path), path.open("rb") as raw, _decompressed(raw) as stream:
        head: bytes = stream.read(size)
    return head.decode(json.detect_encoding(head), errors="replace")


def check_ending(path: Path) -> None:
    """Refuses an unfinished download now, and not after hours of reading it."""
    with path.open("rb") as raw:
        magic = raw.read(len(_XZ))
        raw.seek(max(0, path.stat().st_size - 64))
        tail = raw.read()
    # The closing mark of bzip2 need not start on a whole byte.
    if magic.startswith(_BZIP2) and _BZIP2_END not in "".join(f"{byte:08b}" for byte in tail):
        raise cut_off(path)
    if magic == _XZ and not tail.rstrip(b"\0").endswith(b"YZ"):
        raise cut_off(path)


def digest(path: Path) -> bytes:
    """Tells contents apart. A compressed file holds its own checksum, so its ends suffice."""
    with path.open("rb") as raw:
        if not raw.peek().startswith(tuple(_OPENERS)):
            return hashlib.file_digest(raw, "sha256").digest()
        size = path.stat().st_size
        head = raw.read(MIB)
        raw.seek(max(0, size - MIB))
        return hashlib.sha256(b"%d%b%b" % (size, head, raw.read())).digest()


def read_chunks(path: Path, advance: Advance, threads: int = 1) -> Iterator[bytes]:
    """The content in pieces that are the same on every reading, so that work can resume."""
    with _explained(path), path.open("rb") as raw:
        # Only indexed_bzip2 spreads the blocks of a single stream over several cores.
        by_block = raw.peek().startswith(_BZIP2)
        with indexed_bzip2.open(path, threads) if by_block else _decompressed(raw) as stream:
            done = expanded = 0
            for chunk in _as_utf8(stream):
                position = stream.tell_compressed() // 8 if by_block else raw.tell()
                expanded += len(chunk)
                check_expansion(str(path), position, expanded - _MONOTONOUS)
                advance(position - done)
                done = position
                yield chunk
            advance(path.stat().st_size - done)


def line_batches(path: Path, chunks: Iterable[bytes], size: int) -> Iterator[bytes]:
    """Runs of whole lines, of about `size` bytes."""
    pending = bytearray()
    for chunk in chunks:
        pending += chunk
        end = pending.rfind(b"\n") + 1
        if len(pending) - end > MAX_LINE:
            raise LimitError(
                f"{path} has a line of more than {MAX_LINE // MIB} MiB, which no dump has. "
                "Give the file as Wikimedia publishes it."
            )
        if end >= size:
            yield bytes(pending[:end])
            del pending[:end]
    if pending:
        yield bytes(pending)


def _decompressed(raw: Any) -> Any:
    head = raw.peek()
    return next((opener(raw) for magic, opener in _OPENERS.items() if head.startswith(magic)), raw)


def _as_utf8(stream: Any) -> Iterator[bytes]:
    chunk = stream.read(MIB)
    encoding = json.detect_encoding(chunk)
    decoder = codecs.getincrementaldecoder(encoding)()
    while chunk:
        yield chunk if encoding == "utf-8" else decoder.decode(chunk).encode()
        chunk = stream.read(MIB)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except EOFError as error:
        raise cut_off(path) from error
    except (OSError, RuntimeError, ValueError, lzma.LZMAError, zlib.error) as error:
        if getattr(error, "errno", None):  # the system's complaint, not a decompressor's
            raise DumpError(f"{path} cannot be read: {error}.") from error
        raise DumpError(f"{path} is damaged ({error}). Download it again.") from error
