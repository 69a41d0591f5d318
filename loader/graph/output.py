"""Write the views of `sql/output.sql` as the Parquet files of `cypher.layout`."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from duckdb import DuckDBPyConnection

from wikiweave.cypher import layout
from wikiweave.cypher.layout import ARRAY_DELIMITER, Source
from wikiweave.cypher.packing import pack
from wikiweave.loader.graph.pairs import Numbers
from wikiweave.loader.graph.scratch import count, insert, joins_as_written, ranges, run

_PASSAGES_A_FILE = 5_000
_NUMBERS_A_STATISTIC = 1 << 20

_ENDS = {
    "DESCRIBES": ("Article", "Concept"),
    "REDIRECTS_TO": ("Redirect", "Article"),
    "INTERLANGUAGE": ("Article", "Article"),
    "LINKS_TO": ("Concept", "Concept"),
    "FACT": ("Concept", "Concept"),
    "IN_CATEGORY": ("Concept", "Category"),
    "SUBCATEGORY_OF": ("Category", "Category"),
    "COVERS": ("Portal", "Category"),
    "IN_PORTAL": ("Concept", "Portal"),
    "LISTS": ("List", "Concept"),
    "MEANS": ("Name", "Concept"),
}


def define_output(db: DuckDBPyConnection) -> None:
    db.execute("CREATE TABLE source_names (flags INTEGER, spelled TEXT)")
    flags = range(2 * max(Source))
    spelled = [ARRAY_DELIMITER.join(str(s.name).lower() for s in Source(f)) for f in flags]
    insert(db, "source_names", {"flags": flags, "spelled": spelled})
    run(db, "output")


def write_tables(db: DuckDBPyConnection, folder: Path) -> dict[str, int]:
    """Write all but concepts, profiles, statistics and the Build node.

    Returns counts by label and type, in which there are no statistics yet.
    """
    counts = dict.fromkeys(("Concept", "ConceptProfile"), count(db, "concepts"))
    firsts = {"Concept": 0}
    with joins_as_written(db):
        for label in list(layout.NODES)[2:-2]:
            tables = [f"nodes.{label}"]
            if label == "Passage":
                ranks = ranges(count(db, "passages"), _PASSAGES_A_FILE)
                tables = [f"passage_nodes({part.start}, {part.stop})" for part in ranks]
            firsts[label] = sum(counts.values())
            counts[label] = _write_nodes(db, folder, label, firsts[label], tables)
        counts |= {"Statistic": 0, "Build": 1}
        for type, properties in layout.RELATIONSHIPS.items():
            tail, head = (firsts[label] for label in _ENDS[type])
            query = f"""
                SELECT tail::BIGINT + {tail} AS ":START_ID", head::BIGINT + {head} AS ":END_ID",
                    {_columns(properties)}
                FROM relationships.{type} ORDER BY ALL
            """
            counts[type] = _copy(db, [query], folder / "relationships" / type)
    return counts


def write_statistics(
    db: DuckDBPyConnection, folder: Path, statistics: Mapping[str, Numbers], counts: dict[str, int]
) -> int:
    """Returns how many nodes they take."""
    db.execute('CREATE TABLE nodes.Statistic (row BIGINT, name TEXT, part BIGINT, "values" TEXT)')
    parts = [
        (name, number, pack(values[part.start : part.stop]))
        for name, values in statistics.items()
        for number, part in enumerate(ranges(len(values), _NUMBERS_A_STATISTIC))
    ]
    for row, part in enumerate(parts):
        db.execute("INSERT INTO nodes.Statistic VALUES (?, ?, ?, ?)", [row, *part])
    first = sum(counts[label] for label in list(layout.NODES)[:-2])
    return _write_nodes(db, folder, "Statistic", first, ["nodes.Statistic"])


def write_build(db: DuckDBPyConnection, folder: Path, build: layout.Build) -> None:
    db.execute(
        "CREATE TABLE nodes.Build AS SELECT 0 AS row, ? AS id, ? AS format, ? AS data",
        [build.id, build.format, build.model_dump_json()],
    )
    last = sum(build.counts[label] for label in layout.NODES) - 1
    _write_nodes(db, folder, "Build", last, ["nodes.Build"])


def _write_nodes(
    db: DuckDBPyConnection, folder: Path, label: str, first: int, tables: list[str]
) -> int:
    columns = f'row::BIGINT + {first} AS ":ID", {_columns(layout.NODES[label])}'
    queries = [f"SELECT {columns} FROM {table} ORDER BY row" for table in tables]
    return _copy(db, queries, folder / "nodes" / label)


def _columns(names: Iterable[str]) -> str:
    return ", ".join(f'"{name.partition(":")[0]}" AS "{name}"' for name in names)


def _copy(db: DuckDBPyConnection, queries: list[str], folder: Path) -> int:
    """Write a file for each query, and count the rows."""
    folder.mkdir(parents=True)
    rows = 0
    for number, query in enumerate(queries):
        path = folder / f"{number:05}.parquet"
        [(written,)] = db.execute(f"COPY ({query}) TO ? (FORMAT parquet)", [str(path)]).fetchall()
        rows += written
    return rows
