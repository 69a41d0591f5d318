"""The SQL tables as `mysqldump` writes them, with a whole INSERT on a line or a row on each.

Columns are found by name, because MediaWiki adds and drops them between releases.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wikiweave.errors import DumpError
from wikiweave.loader.dumps.streams import cut_off, line_batches

# The tables that are read, and the columns wanted of each.
COLUMNS = {
    "page": ("page_id", "page_namespace", "page_title"),
    "redirect": ("rd_from", "rd_namespace", "rd_title", "rd_interwiki"),
    "langlinks": ("ll_from", "ll_lang", "ll_title"),
    "page_props": ("pp_page", "pp_propname", "pp_value"),
    "categorylinks": ("cl_from", "cl_to", "cl_target_id"),
    "linktarget": ("lt_id", "lt_namespace", "lt_title"),
    "wb_items_per_site": ("ips_item_id", "ips_site_id", "ips_site_page"),
}
# Which of these a table has depends on its age.
_OPTIONAL = {"rd_interwiki", "cl_to", "cl_target_id"}

_CREATE = re.compile(r"^CREATE TABLE (?:IF NOT EXISTS )?`(\w+)` \(", re.MULTILINE)
_COLUMN = re.compile(r"(?:^|,)[ \t]*`(\w+)` \w", re.MULTILINE)
_DATABASE = re.compile(r"^-- Host: .*Database: (\w+)", re.MULTILINE)

# Possessive repeats keep the time linear. The widest column, a blob, has 65,535 bytes to escape.
_VALUE = rb"(?:_binary )?'[^'\\\n]*+(?:\\.[^'\\\n]*+){0,65535}'|[\w.+-]++"
_INSERT = rb"INSERT INTO `\w++` (?:\([`\w, ]++\) )?VALUES"
_OTHER_STATEMENT = rb"(?:--|/\*|(?i:UNLOCK|COMMIT|SET)\b)[^\n]*+"
_COMPLETED = re.compile(rb"\n-- Dump completed on (\d{4}-\d\d-\d\d)")
_ESCAPE = re.compile(rb"\\(.)")
_ESCAPED = {b"0": b"\0", b"n": b"\n", b"r": b"\r", b"t": b"\t", b"Z": b"\x1a"}


@dataclass(frozen=True)
class Table:
    path: Path
    name: str
    columns: tuple[str, ...]
    database: str | None
    signed: bool  # by mysqldump, which then also marks the end of the file


def read_table(path: Path, head: str) -> Table | None:
    """The table that a file begins by creating, if it does."""
    if not (create := _CREATE.search(head)):
        return None
    definition, closed, _ = head[create.end() :].partition(";")
    if not closed:
        raise cut_off(path)
    name, columns = create[1], tuple(_COLUMN.findall(definition))
    missing = set(COLUMNS.get(name, ())) - set(columns)
    if missing - _OPTIONAL or missing >= {"cl_to", "cl_target_id"}:
        raise DumpError(
            f"{path}: the table `{name}` lacks {' and '.join(sorted(missing))}. "
            "Leave this file out, or give the one that Wikimedia publishes."
        )
    database = _DATABASE.search(head, 0, create.start())
    signed = head.startswith(("-- MySQL dump", "-- MariaDB dump", "/*M!"))
    return Table(path, name, columns, database[1] if database else None, signed)


def row_batches(table: Table, chunks: Iterable[bytes], size: int) -> Iterator[bytes]:
    """The file from its first INSERT on, cut between lines. No string holds a raw line break."""
    started = False
    tail = b""
    for batch in line_batches(table.path, chunks, size):
        tail = (tail + batch[-4096:]).rstrip()[-4096:]
        if not started:
            if not (insert := re.search(rb"^INSERT ", batch, re.MULTILINE)):
                continue
            batch, started = batch[insert.start() :], True
        if not batch.endswith((b"\n", b";")) and b"-- Dump completed" not in tail:
            raise cut_off(table.path)
        yield batch
    if b"-- Dump completed" not in tail and (table.signed or not tail.endswith(b";")):
        raise cut_off(table.path)
    if not started:
        yield b""


def read_columns(table: Table, batch: bytes) -> dict[str, Sequence[bytes]]:
    """The wanted columns of a batch's rows, as SQL literals. One that the table lacks is NULL."""
    wanted = COLUMNS[table.name]
    present = [column for column in table.columns if column in wanted]
    row = b",".join(
        (b"(%b)" if column in wanted else b"(?:%b)") % _VALUE for column in table.columns
    )
    # The last branch takes all that is left, so the search never slips into a string.
    pattern = rb"\(%b\)[,;]\s*+|%b|%b|\s++|((?s:.+))" % (row, _INSERT, _OTHER_STATEMENT)
    matches = re.findall(pattern, batch)
    if matches and (rest := matches[-1][-1]):
        raise DumpError(
            f"{table.path} has no row of {len(table.columns)} values at "
            f"{rest[:80].decode(errors='replace')!r}. Download it again."
        )
    rows = [match for match in matches if match[0]]
    found = dict(zip(present, zip(*rows, strict=True), strict=False))
    return {column: found.get(column, [b"NULL"] * len(rows)) for column in wanted}


def completion(batch: bytes) -> bytes:
    found = _COMPLETED.search(batch[-4096:])
    return found[1] if found else b""


def text(literal: bytes) -> str | None:
    """A literal's value. Bytes that are not UTF-8, as in a title cut short, are replaced."""
    if literal.endswith(b"'"):
        literal = literal[literal.index(b"'") + 1 : -1]
        if b"\\" in literal:
            literal = _ESCAPE.sub(lambda match: _ESCAPED.get(match[1], match[1]), literal)
    elif literal == b"NULL":
        return None
    return literal.decode(errors="replace")
