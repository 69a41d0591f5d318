"""One wiki's dump files become its Parquet tables.

This process decompresses, cuts batches and stores the Parquet part that a worker makes of each.
The same files always give the same batches, so after an interruption the existing parts are kept.
"""

import json
import shutil
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from functools import partial as bind
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from wikiweave.loader.dumps import parts
from wikiweave.loader.dumps.dates import read_dates
from wikiweave.loader.dumps.files import PAGES, SITEINFO, DumpFile, losses
from wikiweave.loader.dumps.joins import join_tables
from wikiweave.loader.dumps.reader import PageReader
from wikiweave.loader.dumps.rows import DUPLICATE, Skipped
from wikiweave.loader.dumps.sources import WikiSource, missing_linktarget
from wikiweave.loader.dumps.sql import row_batches
from wikiweave.loader.dumps.streams import MIB, meter, read_chunks
from wikiweave.loader.dumps.wikidata import entity_batches
from wikiweave.loader.graph.scratch import default_memory, scratch_database
from wikiweave.loader.tables import SCHEMAS, TABLES_FORMAT, WikiInfo, WikiTables
from wikiweave.loader.wikitext.site import Site
from wikiweave.tasks import INLINE, Progress, local_cores, ordered_map, reading_threads, silent

_SHARE_KEPT = 1 / 8  # of the memory, for XML that then need not be decompressed a second time


def parse_wiki(
    source: WikiSource,
    folder: Path,
    *,
    partial: bool,
    memory: int | None = None,
    executor: Executor = INLINE,
    progress: Progress = silent,
) -> WikiTables:
    """Fills `folder`, going on from where an earlier call with the same files ended."""
    tables = WikiTables(folder)
    work = folder / "work"
    info = _finished(tables, source)
    if not info:
        _prepare(folder, work, source)
        reader = PageReader(source, executor, 16 * MIB)
        for _ in range(local_cores(executor)):  # so that the workers start meanwhile
            executor.submit(parts.parse_pages, source.site(), Path(), b"")
        room = int(_SHARE_KEPT * (memory or default_memory()))
        site = _learn_templates(source, reader, work, room, progress)
        _write_parts(source, site, reader, folder, work, executor, progress)
        progress(f"Joining the tables of {source.wiki}", 0, None)
        info = _finish(source, site, tables, work, memory, local_cores(executor))
    with parts.whole(folder / "wiki.json") as draft:
        info.partial = partial
        draft.write_text(info.model_dump_json(indent=2), encoding="utf-8")
    shutil.rmtree(work, ignore_errors=True)
    return tables


def _finished(tables: WikiTables, source: WikiSource) -> WikiInfo | None:
    if not (tables.folder / "wiki.json").exists():
        return None
    info = tables.info
    return info if (info.format, info.fingerprint) == (TABLES_FORMAT, source.fingerprint) else None


def _prepare(folder: Path, work: Path, source: WikiSource) -> None:
    mark = work / f"{source.fingerprint}-{TABLES_FORMAT}"
    subfolders = [work, *(folder / table for table in SCHEMAS)]
    (folder / "wiki.json").unlink(missing_ok=True)
    if not mark.exists():
        for subfolder in filter(Path.exists, subfolders):
            shutil.rmtree(subfolder)
    for subfolder in subfolders:
        subfolder.mkdir(parents=True, exist_ok=True)
    mark.touch()
    for draft in folder.rglob("*.draft"):
        draft.unlink(missing_ok=True)


def _learn_templates(
    source: WikiSource, reader: PageReader, work: Path, room: int, progress: Progress
) -> Site:
    learnt = work / "templates.json"
    if not learnt.exists():
        with parts.whole(learnt) as draft:
            draft.write_text(json.dumps(reader.templates(progress, room)), encoding="utf-8")
    return source.site().with_templates(json.loads(learnt.read_bytes()))


def _write_parts(
    source: WikiSource,
    site: Site,
    reader: PageReader,
    folder: Path,
    work: Path,
    executor: Executor,
    progress: Progress,
) -> None:
    dumps = [dump for dump in source.dumps if dump.kind != SITEINFO]
    advance = meter(progress, f"Parsing {source.wiki}", [dump.path for dump in dumps])
    for number, dump in enumerate(dumps):
        done = work / f"{number}.done"
        if done.exists():
            advance(dump.path.stat().st_size)
            continue
        destination = (folder if dump.kind == PAGES else work) / dump.kind
        destination.mkdir(exist_ok=True)
        if dump.kind == PAGES:
            parse: parts.Parser = bind(parts.parse_pages, site, dump.path)
            batches = reader.batches(dump.path, advance)
        else:
            chunks = read_chunks(dump.path, advance, reading_threads(executor))
            parse, batches = _cut(dump, chunks, source)
        part = bind(_part, destination, number)
        missing = ((n, batch) for n, batch in enumerate(batches) if not part(n).exists())
        for index, parquet in ordered_map(executor, bind(parts.run, parse), missing):
            with parts.whole(part(index)) as draft:
                draft.write_bytes(parquet)
        done.touch()


def _part(folder: Path, dump: int, batch: int) -> Path:
    return folder / f"{dump:04}-{batch:06}.parquet"


def _cut(
    dump: DumpFile, chunks: Iterator[bytes], source: WikiSource
) -> tuple[parts.Parser, Iterator[bytes]]:
    path = dump.path
    if dump.table:
        return bind(parts.parse_table, dump.table), row_batches(dump.table, chunks, 4 * MIB)
    return bind(parts.parse_sitelinks, source.dbname, path), entity_batches(path, chunks, 32 * MIB)


def _finish(
    source: WikiSource, site: Site, tables: WikiTables, work: Path, memory: int | None, threads: int
) -> WikiInfo:
    given = {dump.kind for dump in source.dumps} - {PAGES, SITEINFO}
    scratch = work / "joins"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    with scratch_database(scratch, memory, threads) as db:
        duplicates = _drop_duplicates(db, tables.files("pages"))
        _read(db, tables.files("pages")).create_view("pages")
        for kind in given:
            _read(db, (work / kind).glob("*.parquet")).create_view(kind)
        if "categorylinks" in given and "linktarget" not in given:
            # For some months of 2025 the table had both columns, and one of them incomplete.
            unnamed = "FROM categorylinks WHERE coalesce(cl_to, '') = '' AND cl_target_id > 0"
            if db.sql(unnamed).limit(1).fetchall():
                raise missing_linktarget(source.of_kind("categorylinks")[0].path)
        dates = read_dates(db, source, work)
        join_tables(db, site, source.namespaces, given, dates.older, tables.folder)
        kinds = dict(
            db.sql("SELECT kind, count(*) FROM pages GROUP BY ALL ORDER BY ALL").fetchall()
        )

    skipped, written = Skipped(), 0
    for rows, of_part in map(parts.read_account, tables.files("pages")):
        written += rows
        skipped.update(of_part)
    if dropped := written - sum(kinds.values()):
        skipped.add(DUPLICATE, duplicates, dropped)
    return WikiInfo(
        wiki=source.wiki,
        language=site.language,
        url=site.url,
        date=dates.pages,
        partial=False,
        fingerprint=source.fingerprint,
        pages=kinds,
        skipped=dict(skipped.counts.most_common()),
        examples=skipped.examples,
        table_dates=dates.tables,
        newer_tables=dates.newer,
        missing_tables=losses(dump.kind for dump in source.dumps),
    )


def _read(db: duckdb.DuckDBPyConnection, files: Iterable[Path]) -> duckdb.DuckDBPyRelation:
    return db.read_parquet(list(map(str, files)), hive_partitioning=False)


def _drop_duplicates(db: duckdb.DuckDBPyConnection, files: list[Path]) -> list[str]:
    """Keeps the newest revision of each title, and returns one dropped title of each part."""
    superseded = db.execute(
        """
        SELECT filename, list(file_row_number), min(title) FROM (
            SELECT filename, file_row_number, title
            FROM read_parquet(?, filename = true, file_row_number = true, hive_partitioning = false)
            QUALIFY row_number() OVER (
                PARTITION BY namespace, title ORDER BY timestamp DESC, filename, file_row_number
            ) > 1
        ) GROUP BY ALL ORDER BY filename""",
        [list(map(str, files))],
    ).fetchall()
    for filename, rows, _ in superseded:
        table = pq.read_table(filename, partitioning=None)
        kept = sorted(set(range(len(table))) - set(rows))
        parts.write_part(table.take(pa.array(kept, pa.int64())), Path(filename))
    return [title for _, _, title in superseded]
