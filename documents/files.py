"""Open users' files as text."""

import io
import json
import re
import sys
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice, tee
from pathlib import Path
from typing import Any, Final, NoReturn, TextIO, TypeAlias

from xopen import xopen

from wikiweave.documents.expansion import check_expansion
from wikiweave.errors import InputError, LimitError

STDIN: Final = Path("-")
MOST_CHARACTERS: Final = 50_000_000  # of one line, record or text file

Report: TypeAlias = Callable[[InputError], None]
"""Takes the error of one bad record. If it returns, reading goes on with the next."""

_BLANK_LINES = 10_000  # that may be kept while looking for the first line
_SAMPLE_LINES = 20  # with other characters than ASCII, which show whether a file is UTF-8
_COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
_UNREAD = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".xls", ".xlsb", ".ods", ".zip", ".tar")
# A byte order mark outranks a declaration.
_DECLARED = re.compile(rb"(?is)\s*(?=<).*?<(?:meta|\?xml)[^<>]*(?:charset|encoding)=\W?([\w-]+)")
_UNDECODED = re.compile("[\x00\ud800-\udfff]")


class EncodingError(InputError):
    """Text is not in the encoding that it is read in."""


def fail(error: InputError) -> NoReturn:
    """The `Report` that stops at the first bad record."""
    raise error


def name_of(path: Path) -> str:
    return "standard input" if path == STDIN else str(path)


def suffix_of(path: Path) -> str:
    """`.csv` for `NEWS.CSV.gz`."""
    return (Path(path.stem) if path.suffix.lower() in _COMPRESSED else path).suffix.lower()


def check_suffix(path: Path, formats: str) -> None:
    """Refuse the files of office programs and archives by name, with the `formats` to use."""
    if (suffix := suffix_of(path)) in _UNREAD:
        raise InputError(f"{path}: {suffix} files are not read. Save it as {formats}.")


def files_under(
    path: Path, suffixes: Collection[str] | None = None, report: Report = fail
) -> Iterator[Path]:
    """The path itself, or a folder's files in order, at any depth, but for hidden ones."""
    if not path.is_dir():
        yield path
        return
    try:
        entries = sorted(path.iterdir())
    except OSError as error:
        report(_unreadable(path, error))
        return
    for entry in entries:
        if entry.name.startswith((".", "~$")):
            continue
        if not entry.is_dir():
            if suffixes is None or suffix_of(entry) in suffixes:
                yield entry
        elif not entry.is_symlink():  # which could lead in a circle
            yield from files_under(entry, suffixes, report)


def _unreadable(path: Path, error: OSError) -> InputError:
    return InputError(f"{path} cannot be read: {error.strerror}.")


class _Counted(io.RawIOBase):
    """Knows how much was read, which a pipe cannot tell."""

    def __init__(self, stream: Any) -> None:
        self._stream, self.count = stream, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count: int = self._stream.readinto1(buffer)
        self.count += count
        return count


class _Decompressed(_Counted):
    def __init__(self, stream: Any, stored: _Counted, name: str) -> None:
        super().__init__(stream)
        self._stored, self._name = stored, name

    def readinto(self, buffer: Any) -> int:
        try:
            count = super().readinto(buffer)
        except Exception as error:  # each decompressor has errors of its own
            raise InputError(f"{self._name} is cut off or damaged. Get it again.") from error
        check_expansion(self._name, self._stored.count, self.count)
        return count


@contextmanager
def open_bytes(path: Path) -> Iterator[io.BufferedReader]:
    """A file or standard input, decompressed. Failures to read it become `InputError`."""
    with ExitStack() as stack:
        try:
            file = sys.stdin.buffer if path == STDIN else stack.enter_context(path.open("rb"))
        except OSError as error:
            raise _unreadable(path, error) from error
        stored: Any = io.BufferedReader(counted := _Counted(file))
        stream = stack.enter_context(xopen(stored, "rb", threads=0))
        plain = stream is stored
        yield stored if plain else io.BufferedReader(_Decompressed(stream, counted, name_of(path)))


@contextmanager
def open_text(path: Path, encoding: str | None = None, errors: str = "strict") -> Iterator[TextIO]:
    """Text with its newlines untouched: UTF-8, -16 or -32, unless another encoding is named.

    Older encodings are never guessed, since short files give too few clues.
    """
    with open_bytes(path) as stream:
        start = stream.peek(4)[:4]
        if not encoding or start.startswith((BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE)):
            encoding = json.detect_encoding(start)
        try:
            yield io.TextIOWrapper(stream, encoding, errors, newline="")
        except UnicodeError as error:
            raise _undecodable(name_of(path)) from error


def read_text(path: Path, encoding: str | None = None) -> str:
    """A whole file of at most `MOST_CHARACTERS`."""
    return join_lines(read_lines(path, encoding), name_of(path))


def read_markup(path: Path, encoding: str | None = None) -> str:
    """A whole HTML or XML file, in the encoding that it declares."""
    with open_bytes(path) as stream, suppress(LookupError, UnicodeError):
        declared = None if encoding else _DECLARED.match(stream.read(2048))
        # The declaration was read as ASCII, so one of UTF-16 is left over from an earlier save.
        if declared and "<".encode(declared[1].decode()) == b"<":
            encoding = declared[1].decode()
    return read_text(path, encoding)


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    """Lines with their ends. Bad bytes stay in, for `decoded` to find record by record.

    A command has one `encoding` for all its files, so it spares those that are in Unicode.
    """
    if encoding and (sample := _beyond_ascii(path)) and not _mostly_undecoded(sample):
        encoding = None
    yield from _lines(path, encoding)


def check_unicode(path: Path) -> None:
    """Refuse a file in an older encoding. One with a few damaged lines passes."""
    if _mostly_undecoded(sample := _beyond_ascii(path)):
        number = next(number for number, is_decoded in sample if not is_decoded)
        raise _undecodable(f"{path}, line {number}")


def _beyond_ascii(path: Path) -> list[tuple[int, bool]]:
    """The numbers of the first lines that are not ASCII, and whether each could be decoded."""
    if path == STDIN or not path.is_file():  # a pipe can be read only once
        return []
    sample = []
    with suppress(InputError):  # which is told when the file is read
        for number, line in enumerate(_lines(path, None), 1):
            if "\0" in line:  # no text at all, or UTF-16 that only a name can tell
                return []
            if not line.isascii():
                sample.append((number, not _UNDECODED.search(line)))
            if len(sample) == _SAMPLE_LINES:
                break
    return sample


def _mostly_undecoded(sample: list[tuple[int, bool]]) -> bool:
    return 2 * sum(is_decoded for _, is_decoded in sample) < len(sample)


def _lines(path: Path, encoding: str | None) -> Iterator[str]:
    with open_text(path, encoding, "surrogateescape") as file:
        for number, line in enumerate(iter(lambda: file.readline(MOST_CHARACTERS + 1), ""), 1):
            if len(line) > MOST_CHARACTERS:
                raise too_long(f"{name_of(path)}, line {number}")
            yield line


def join_lines(lines: Iterable[str], name: str) -> str:
    """What is left of `read_lines`, as one text."""
    text = io.StringIO(newline="")
    for number, line in enumerate(lines, 1):
        if _UNDECODED.search(line):
            raise _undecodable(f"{name}, line {number}")
        text.write(line)
        if text.tell() > MOST_CHARACTERS:
            raise too_long(name)
    return text.getvalue()


def first_line(lines: Iterable[str]) -> tuple[str, Iterator[str]]:
    """The first line that is not blank, which tells a format, and all lines again."""
    probe, again = tee(lines)
    return next(filter(None, map(str.strip, islice(probe, _BLANK_LINES))), ""), again


def decoded(text: str, place: str) -> str:
    """The text, provided that all of its bytes were characters."""
    if _UNDECODED.search(text):
        raise _undecodable(place)
    return text


def _undecodable(place: str) -> EncodingError:
    return EncodingError(
        f"{place}: a NUL, or bytes in an unexpected encoding. Save it as UTF-8, or name its own "
        "with --encoding: cp1252 for Excel's plain CSV on Western Windows, gb18030 on Chinese."
    )


def too_long(place: str) -> LimitError:
    return LimitError(
        f"{place} has over {MOST_CHARACTERS:,} characters, so the file is read no further. "
        "Split it into documents."
    )
