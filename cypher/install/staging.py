"""Writing a build over Bolt, under labels that no reader looks at."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from neo4j.spatial import WGS84Point

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.layout import ARRAY_DELIMITER
from wikiweave.cypher.schema import await_indexes
from wikiweave.cypher.tables import count_rows, node_files, relationship_files
from wikiweave.tasks import Progress

BATCH_ROWS = 10_000
BATCH_BYTES = 4 << 20
INDEX = "wikiweave_staged"

_NODES = """UNWIND $rows AS row
CREATE (n:Wikiweave:WikiweaveStaged:StagedLABEL) SET n = row"""
_RELATIONSHIPS = """UNWIND range(0, size($starts) - 1) AS i
MATCH (a:WikiweaveStaged {wikiweave_row: $starts[i]}) USING INDEX a:WikiweaveStaged(wikiweave_row)
MATCH (b:WikiweaveStaged {wikiweave_row: $ends[i]}) USING INDEX b:WikiweaveStaged(wikiweave_row)
CREATE (a)-[r:TYPE]->(b)"""


def stage(graph: Graph, folder: Path, progress: Progress) -> None:
    for label, batch in _batches(node_files(folder), "Writing nodes", progress):
        graph.write(_NODES.replace("LABEL", label), rows=_properties(batch))
    graph.write(f"CREATE INDEX {INDEX} IF NOT EXISTS FOR (n:WikiweaveStaged) ON (n.wikiweave_row)")
    await_indexes(graph)
    for kind, batch in _batches(relationship_files(folder), "Writing relationships", progress):
        rest = batch.drop_columns([":START_ID", ":END_ID"])
        graph.write(
            _RELATIONSHIPS.replace("TYPE", kind) + " SET r = $rows[i]" * bool(rest.num_columns),
            starts=batch[":START_ID"].to_pylist(),
            ends=batch[":END_ID"].to_pylist(),
            rows=_properties(rest),
        )
    graph.write(f"DROP INDEX {INDEX}")


def _batches(
    files: dict[str, list[Path]], stage: str, progress: Progress
) -> Iterator[tuple[str, pa.RecordBatch]]:
    total = sum(map(count_rows, files.values()))
    done = 0
    for name, each in files.items():
        for file in each:
            with pq.ParquetFile(file) as table:
                for batch in table.iter_batches(BATCH_ROWS):
                    step = max(1, len(batch) * BATCH_BYTES // max(batch.nbytes, BATCH_BYTES))
                    for first in range(0, len(batch), step):
                        progress(stage, done + first, total)
                        yield name, batch.slice(first, step)
                    done += len(batch)
    progress(stage, total, total)


def _properties(batch: pa.RecordBatch) -> list[dict[str, Any]]:
    """The rows as the bulk importer reads them, for which an empty string is no value."""
    columns = {}
    for header, column in zip(batch.column_names, batch.columns, strict=True):
        if pa.types.is_string(column.type) or pa.types.is_large_string(column.type):
            column = pc.if_else(pc.equal(column, ""), None, column)
            if header.endswith("[]"):
                column = pc.split_pattern(column, ARRAY_DELIMITER)
        columns["wikiweave_row" if header == ":ID" else header.split(":")[0]] = column
    rows: list[dict[str, Any]] = pa.table(columns).to_pylist()
    for key in (name.partition(":")[0] for name in batch.column_names if name.endswith(":point")):
        for row in rows:
            row[key] = row[key] and _point(row[key])
    return rows


def _point(text: str) -> WGS84Point:
    degrees = dict(re.findall(r"(\w+):([^,}]+)", text))
    return WGS84Point((float(degrees["longitude"]), float(degrees["latitude"])))
