"""Bilingual lexicons: a user's file with a name and an article's title on each line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from wikiweave.documents.files import STDIN, check_suffix
from wikiweave.documents.output import write_whole
from wikiweave.documents.tabular import Rows, read_rows
from wikiweave.documents.workbooks.reading import is_workbook, read_sheets
from wikiweave.errors import InputError, UsageError
from wikiweave.loader.wikitext.titles import WIKIS, TitleRules, wiki_language, wiki_prefix

_SCHEMA = pa.schema({"name": pa.string(), "title": pa.string()})
_DELIMITERS = "\t;,"
_HEAD = 30  # rows that tell the delimiter
_BATCH = 100_000


@dataclass(frozen=True)
class Lexicon:
    """Names in one language for one wiki's titles, as Parquet with columns `name` and `title`."""

    source_language: str
    target_wiki: str
    path: Path

    @property
    def pair(self) -> str:
        return f"{self.source_language}-{self.target_wiki}"


def read_lexicon(pair: str, file: Path, destination: Path, encoding: str | None = None) -> Lexicon:
    """Write the entries of `file` to the Parquet file `destination`. `pair` is like `de-en`."""
    language, wiki = split_pair(pair)
    _check(file)
    entries = (
        entry for rows in _tables(file, encoding) for entry in _entries(rows, language, wiki)
    )
    batch = list(islice(entries, _BATCH))
    if not batch:
        raise InputError(f"{file} has no entries. Write a name, a tab and a title on each line.")
    destination.parent.mkdir(parents=True, exist_ok=True)
    with write_whole(destination, overwrite=True) as out, pq.ParquetWriter(out, _SCHEMA) as writer:
        while batch:
            writer.write_table(pa.table(list(zip(*batch, strict=True)), schema=_SCHEMA))
            batch = list(islice(entries, _BATCH))
    return Lexicon(language, wiki, destination)


def split_pair(pair: str) -> tuple[str, str]:
    """The names' language and the titles' wiki, either of which may have hyphens of its own.

    >>> split_pair("de-zh-yue")
    ('de', 'zh-yue')
    """
    code = pair.strip().lower()
    if not re.fullmatch(r"[a-z]{2,}(-[a-z]+)+", code):
        raise UsageError(
            f"{pair!r} does not name a lexicon's languages. Write them like de-en, "
            "for German names of English titles."
        )
    splits = [(code[: hyphen.start()], code[hyphen.end() :]) for hyphen in re.finditer("-", code)]
    source, target = next((s for s in splits if wiki_prefix(s[1]) in WIKIS), splits[-1])
    return wiki_language(wiki_prefix(source)), wiki_prefix(target)


def _check(file: Path) -> None:
    # The file is read several times, and a pipe would lose its first lines.
    if file == STDIN or (file.exists() and not file.is_file()):
        raise InputError(f"{file} is a pipe or a folder. Give the lexicon's file itself.")
    check_suffix(file, "CSV or .xlsx")


def _tables(file: Path, encoding: str | None) -> Iterator[Rows]:
    if is_workbook(file):
        yield from (rows for _, rows in read_sheets(file))
    else:
        delimiter = max(_DELIMITERS, key=lambda each: _rows_split_by(file, each, encoding))
        yield read_rows(file, delimiter, encoding)


def _entries(rows: Rows, language: str, wiki: str) -> Iterator[tuple[str, str]]:
    headers = {("name", "title"), (language, wiki)}
    rules = TitleRules(wiki, namespaces={}, capitalised=True)
    begun = False
    for place, row in _by_header(rows, headers):
        cells = _filled(row)
        if len(cells) == 1 and (len(row) > 1 or not begun or cells[0].startswith("#")):
            continue  # an untranslated name, a heading or a comment
        if len(cells) != 2:
            raise InputError(
                f"{place}: expected a name, a tab and a title, but found {len(cells)} "
                f"column{'s' * (len(cells) > 1)}. Correct or remove the line."
            )
        begun = True
        name, title = cells
        if (name.lower(), title.lower()) not in headers:
            page = rules.parse(title)
            yield name, page.text if page and not page.interwiki else title


def _by_header(rows: Rows, headers: set[tuple[str, str]]) -> Rows:
    """Under a header, the name and the title are taken from the columns that it gives them."""
    columns: list[int] = []
    width = 0
    for place, row in rows:
        if not width and len(_filled(row)) > 1:
            keys, width = [cell.strip().lower() for cell in row], len(row)
            for name, title in headers:
                if name != title and name in keys and title in keys:
                    columns = [keys.index(name), keys.index(title)]
        fits = columns and not _filled(row[width:])
        cells = [row[column] for column in columns if column < len(row)] if fits else row
        if _filled(cells):
            yield place, cells


def _filled(row: list[str]) -> list[str]:
    return [text for cell in row if (text := " ".join(cell.split()))]


def _rows_split_by(file: Path, delimiter: str, encoding: str | None) -> int:
    head = islice(read_rows(file, delimiter, encoding, report=lambda _: None), _HEAD)
    return sum(len(_filled(row)) > 1 for _, row in head)
