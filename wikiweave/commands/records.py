"""The results of Cypher queries, as JSON and as tables."""

import json
import math
from typing import Any

from neo4j import Record, graph, time
from rich import box
from rich.console import Console
from rich.table import Column, Table

from wikiweave.commands import render


def plain(value: Any) -> Any:
    """A value of Cypher's as one of JSON's."""
    match value:
        case graph.Path():
            steps = zip(value.relationships, value.nodes[1:], strict=True)
            return plain([value.start_node, *(part for step in steps for part in step)])
        case graph.Node():
            return {"labels": sorted(value.labels), "properties": plain(dict(value))}
        case graph.Relationship():
            return {"type": value.type, "properties": plain(dict(value))}
        case time.Date() | time.Time() | time.DateTime() | time.Duration():
            return value.iso_format()
        case dict():
            return {key: plain(each) for key, each in value.items()}
        case list() | tuple() | bytes() | bytearray():
            return [plain(each) for each in value]
        case float() if not math.isfinite(value):
            return json.dumps(value)  # `NaN` and `Infinity`, which JSON allows only as text
    return value


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def print_table(keys: list[str], records: list[Record]) -> None:
    table = Table(
        *(Column(render.plain(key), overflow="fold") for key in keys), box=box.SIMPLE_HEAD
    )
    for record in records:
        cells = (cell if isinstance(cell, str) else to_json(cell) for cell in map(plain, record))
        table.add_row(*map(render.plain, cells))
    if keys:
        Console().print(table)
