"""The workers' tasks: each turns one batch of a dump into the bytes of one Parquet part."""

import io
import json
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from wikiweave.errors import DumpError
from wikiweave.loader.dumps import sql
from wikiweave.loader.dumps.rows import Skipped, page_rows
from wikiweave.loader.dumps.wikidata import read_sitelinks
from wikiweave.loader.tables import NAMESPACES, SCHEMAS
from wikiweave.loader.wikitext.site import Site

Parser = Callable[[bytes], pa.Table]

_SITELINKS = pa.schema(
    {"item": pa.int64(), "site": pa.string(), "title": pa.string(), "featured": pa.bool_()}
)
_NUMBERS = ("_id", "_from", "_namespace", "pp_page")


def run(parse: Parser, numbered: tuple[int, bytes]) -> tuple[int, bytes]:
    """It touches no file, so that it can run on another machine."""
    number, batch = numbered
    return number, to_parquet(parse(batch))


def parse_pages(site: Site, dump: Path, batch: bytes) -> pa.Table:
    skipped = Skipped()
    rows = list(page_rows(site, dump, batch, NAMESPACES, skipped))
    # The account is kept inside the part, so that the two never disagree after a crash.
    account = json.dumps([len(rows), skipped.counts, skipped.examples])
    return pa.Table.from_pylist(rows, SCHEMAS["pages"].with_metadata({"account": account}))


def read_account(part: Path) -> tuple[int, Skipped]:
    """How many rows a part of `pages` was first written with, and what its batch left out."""
    rows, counts, examples = json.loads(pq.read_schema(part).metadata[b"account"])
    return rows, Skipped(Counter(counts), examples)


def parse_table(table: sql.Table, batch: bytes) -> pa.Table:
    columns = {}
    for name, literals in sql.read_columns(table, batch).items():
        values = _texts(literals)
        is_number = name.endswith(_NUMBERS) and name != "ips_site_id"
        try:
            columns[name] = values.cast(pa.int64()) if is_number else values
        except pa.ArrowInvalid as error:
            raise DumpError(
                f"{table.path} has a value of `{name}` that is no number. Download it again."
            ) from error
    return pa.table(columns, metadata={"completed": sql.completion(batch)})


def _texts(literals: Sequence[bytes]) -> pa.Array:
    """`sql.text` of each, which only the few with escapes or invalid bytes go through."""
    try:
        written = pa.array(literals, pa.binary()).cast(pa.string())
    except pa.ArrowInvalid:
        return pa.array(map(sql.text, literals), pa.string())
    texts = pc.ascii_trim(written, "'")
    odd = pc.or_(pc.match_substring(written, "\\"), pc.starts_with(written, "_binary"))
    odd = pc.or_(odd, pc.equal(written, "NULL"))
    mended = map(sql.text, written.filter(odd).cast(pa.binary()).to_pylist())
    return pc.replace_with_mask(texts, odd, pa.array(mended, pa.string()))


def read_completion(part: Path) -> str:
    """The day on which a table was dumped, if its last part tells."""
    return str((pq.read_schema(part).metadata or {}).get(b"completed", b""), "ascii")


def parse_sitelinks(site: str, dump: Path, batch: bytes) -> pa.Table:
    rows = [link._asdict() for link in read_sitelinks(dump, batch, site)]
    return pa.Table.from_pylist(rows, _SITELINKS)


def to_parquet(table: pa.Table) -> bytes:
    buffer = io.BytesIO()
    # Dictionaries and statistics of texts cost more time than they save.
    pq.write_table(
        table,
        buffer,
        compression="zstd",
        compression_level=1,
        use_dictionary=False,
        write_statistics=False,
    )
    return buffer.getvalue()


def write_part(table: pa.Table, part: Path) -> None:
    with whole(part) as draft:
        draft.write_bytes(to_parquet(table))


@contextmanager
def whole(path: Path) -> Iterator[Path]:
    """A path to write to. The file gets its real name only when it is safely on disk."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
