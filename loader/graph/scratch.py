"""The DuckDB file in which a graph is built, and the parsed wikis as its first tables."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from wikiweave.errors import WikiweaveError
from wikiweave.loader.graph.functions import define_functions
from wikiweave.loader.lexicons import Lexicon
from wikiweave.loader.tables import PAGES, SCHEMAS, STATED, WikiTables

# The planner cannot tell how many rows a list unnests to, and would hash 250 million links to
# look up titles. So the scripts name the larger side of a join first, and are taken at their word.
# The third rule turns a window, which can spill to disk, into lists, which cannot.
_OVERRULED = "join_order, build_side_probe_side, top_n_window_elimination"
_MEMORY_A_THREAD = 512 << 20  # with less, the operators cannot all spill in time


def default_memory() -> int:
    """DuckDB's own, which is most of the machine, or of the container."""
    query = "SELECT parse_formatted_bytes(current_setting('memory_limit'))"
    with duckdb.connect() as db:
        return int(column(db, query)[0])


@contextmanager
def scratch_database(
    scratch: Path, memory: int | None, threads: int, *, stored: bool = True
) -> Iterator[DuckDBPyConnection]:
    """A database that spills to `scratch` what does not fit in half of `memory`.

    Tables that are `stored` in a file are compressed, which saves disk and costs time.
    """
    file = scratch / "work.duckdb" if stored else ":memory:"
    try:
        with duckdb.connect(file, config={"temp_directory": str(scratch / "spilled")}) as db:
            limit = (memory or default_memory()) // 2
            db.execute(f"""
                SET memory_limit = '{limit}B';
                SET threads = {max(min(threads, limit // _MEMORY_A_THREAD), 1)};
                SET preserve_insertion_order = false;
                SET enable_progress_bar = false;
                PRAGMA disable_checkpoint_on_shutdown
            """)
            define_functions(db)
            try:
                yield db
            finally:
                db.interrupt()  # after Ctrl-C, closing would wait for the query's other threads
    except duckdb.OutOfMemoryException as error:
        raise WikiweaveError(
            f"Building the graph ran out of memory, or of disk to spill to in {scratch}. Run the "
            "same command again with more --memory or fewer --workers; parsed wikis are kept."
        ) from error
    except duckdb.IOException as error:
        raise WikiweaveError(
            f"The graph's tables could not be read or written: {error}. "
            "If the disk is full, free some space and run the same command again."
        ) from error
    except (RuntimeError, duckdb.Error) as error:
        # Ctrl-C comes out of DuckDB as one of these.
        if "Query interrupted" in str(error) or "KeyboardInterrupt" in str(error):
            raise KeyboardInterrupt from error
        raise


@contextmanager
def joins_as_written(db: DuckDBPyConnection) -> Iterator[None]:
    db.execute(f"SET disabled_optimizers = '{_OVERRULED}'")
    yield
    db.execute("RESET disabled_optimizers")


def script(name: str) -> str:
    return (files(__package__) / "sql" / f"{name}.sql").read_text("utf-8")


def run(db: DuckDBPyConnection, name: str, **variables: object) -> None:
    """Run `sql/NAME.sql`. This and later scripts read the variables with `getvariable`."""
    for variable, value in variables.items():
        db.execute(f'SET VARIABLE "{variable}" = ?', [value])
    with joins_as_written(db):
        for statement in db.extract_statements(script(name)):
            db.execute(statement)


def insert(db: DuckDBPyConnection, table: str, columns: Mapping[str, Any]) -> None:
    db.from_arrow(pa.table(columns)).insert_into(table)


def column(db: DuckDBPyConnection, query: str, *parameters: object) -> NDArray[Any]:
    """The only column of a query's result."""
    values: NDArray[Any] = db.sql(query, params=parameters).to_arrow_table().column(0).to_numpy()
    return values


def count(db: DuckDBPyConnection, rows: str) -> int:
    return int(column(db, f"SELECT count(*) FROM {rows}")[0])


def ranges(total: int, size: int) -> list[range]:
    """The numbers below `total`, `size` at a time. There is always one range, if only empty."""
    return [range(low, min(low + size, total)) for low in range(0, max(total, 1), size)]


def attach_wikis(db: DuckDBPyConnection, wikis: Sequence[WikiTables]) -> None:
    """Create `wikis`, `files`, and a view such as `parsed_pages` for each of their tables."""
    db.execute("CREATE TABLE wikis (wiki TEXT, language TEXT, partial BOOLEAN)")
    db.execute("CREATE TABLE newer_tables (wiki TEXT, name TEXT)")  # than their wiki's XML
    db.execute("""
        CREATE TABLE files (
            content TEXT, file_index BIGINT, path TEXT, wiki TEXT, language TEXT, first BIGINT)
    """)
    infos = [wiki.info for wiki in wikis]
    db.executemany(
        "INSERT INTO wikis VALUES (?, ?, ?)", [(i.wiki, i.language, i.partial) for i in infos]
    )
    for info in infos:
        db.execute(
            "INSERT INTO newer_tables SELECT ?, unnest(?::TEXT[])", [info.wiki, info.newer_tables]
        )
    for table in SCHEMAS:
        paths: list[str] = []
        rows, first = [], 0
        for wiki, info in zip(wikis, infos, strict=True):
            for path in wiki.files(table):
                rows.append((table, len(paths), str(path), info.wiki, info.language, first))
                paths.append(str(path))
                first += _rows_in(path)
        insert(db, "files", dict(zip("abcdef", zip(*rows, strict=True), strict=True)))
        db.execute(f"SET VARIABLE {table}_files = ?", [paths])
        columns = (f'p."{name}"' for name in SCHEMAS[table].names if name not in STATED)
        own = "p.* RENAME (wiki AS target_wiki)" if table == "langlinks" else ", ".join(columns)
        page = ", (first + file_row_number)::INTEGER AS page" if table == "pages" else ""
        db.execute(f"""
            CREATE VIEW parsed_{table} AS
            SELECT f.wiki, f.language, {own} {page}
            FROM read_parquet(getvariable('{table}_files'), hive_partitioning = false) p
            JOIN files f ON f.file_index = p.file_index AND content = '{table}'
        """)
    _attach_statements(db, [wiki.info.wiki for wiki in wikis if wiki.info.format > 1])


def _attach_statements(db: DuckDBPyConnection, wikis: list[str]) -> None:
    """The view `stated`, of the wikis whose tables have those columns."""
    query = "SELECT path FROM files WHERE content = 'pages' AND list_contains(?, wiki)"
    if paths := column(db, query, wikis).tolist():
        db.execute("SET VARIABLE stated_files = ?", [paths])
        rows = "read_parquet(getvariable('stated_files'), hive_partitioning = false) p"
        db.execute(f"""
            CREATE VIEW stated AS
            SELECT (first + file_row_number)::INTEGER AS page, {", ".join(STATED)}
            FROM {rows} JOIN files ON path = p.filename
        """)
    else:
        empty = PAGES.empty_table().select(list(STATED))
        db.from_arrow(empty).select("0 AS page, *").create("stated")


def _rows_in(path: Path) -> int:
    try:
        return int(pq.read_metadata(path).num_rows)
    except pa.ArrowInvalid as error:
        raise WikiweaveError(
            f"{path} is damaged. Delete the folder {path.parents[1]}, and load that wiki again "
            "with --replace."
        ) from error


def attach_lexicons(db: DuckDBPyConnection, lexicons: Sequence[Lexicon]) -> None:
    db.execute("CREATE TABLE lexicons (language TEXT, wiki TEXT, name TEXT, title TEXT)")
    for lexicon in lexicons:
        db.execute(
            "INSERT INTO lexicons SELECT ?, ?, name, title FROM read_parquet(?)",
            [lexicon.source_language, lexicon.target_wiki, str(lexicon.path)],
        )
