"""A build's folder of Parquet files, as `layout` describes it."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from wikiweave.cypher.layout import ARRAY_DELIMITER, NODES, RELATIONSHIPS, TOTALLED, Build
from wikiweave.errors import InputError


def node_files(folder: Path) -> dict[str, list[Path]]:
    return _files(folder / "nodes", NODES)


def relationship_files(folder: Path) -> dict[str, list[Path]]:
    return _files(folder / "relationships", RELATIONSHIPS)


def _files(folder: Path, names: Iterable[str]) -> dict[str, list[Path]]:
    """The files that have rows, by label or type."""
    found = {
        name: [
            file
            for file in sorted((folder / name).glob("*.parquet"), key=_in_counting_order)
            if count_rows([file])
        ]
        for name in names
    }
    return {name: files for name, files in found.items() if files}


def _in_counting_order(file: Path) -> tuple[int, str]:
    return len(file.name), file.name


def read_build(folder: Path) -> Build:
    """What the folder holds. The importer would not notice that some of it is missing."""
    files = node_files(folder) | relationship_files(folder)
    damaged = f"{folder} is not a whole build. Delete it, and load again."
    if "Build" not in files:
        raise InputError(damaged)
    build = Build.model_validate_json(pq.read_table(files["Build"][0])["data"][0].as_py())
    if any(count_rows(files.get(name, ())) != count for name, count in build.counts.items()):
        raise InputError(damaged)
    return build


def count_rows(files: Iterable[Path]) -> int:
    return sum(pq.read_metadata(file).num_rows for file in files)


def totals(folder: Path) -> dict[str, int]:
    """`Build.totals`."""
    sums: Counter[str] = Counter()
    for name, files in (node_files(folder) | relationship_files(folder)).items():
        for file in files if TOTALLED.get(name) else ():
            with pq.ParquetFile(file) as table:
                for batch in table.iter_batches(columns=TOTALLED[name]):
                    for header, column in zip(batch.column_names, batch.columns, strict=True):
                        sums[f"{name}.{header.partition(':')[0]}"] += _total(column)
    return dict(sums)


def _total(column: pa.Array) -> int:
    if pa.types.is_floating(column.type):
        column = pc.trunc(pc.multiply(column, 1000))
    elif pa.types.is_string(column.type) or pa.types.is_large_string(column.type):
        column = pc.utf8_length(column)
    return int(pc.sum(column.cast(pa.int64())).as_py() or 0)


def import_arguments(folder: Path) -> list[str]:
    """What `neo4j-admin` takes to import the folder, when it is run inside it.

    The paths are relative because the importer reads them as patterns, and splits them at commas.
    """

    def listed(files: list[Path]) -> str:
        return ",".join(file.relative_to(folder).as_posix() for file in files)

    return [
        *("database", "import", "full", "neo4j"),
        "--input-type=parquet",
        "--id-type=actual",
        f"--array-delimiter={ARRAY_DELIMITER}",
        "--bad-tolerance=0",
        *(f"--nodes=Wikiweave:{label}={listed(f)}" for label, f in node_files(folder).items()),
        *(f"--relationships={t}={listed(f)}" for t, f in relationship_files(folder).items()),
    ]
