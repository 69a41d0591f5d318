"""A networkx graph as a file for Gephi, Cytoscape, QGIS or a spreadsheet."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, TypeAlias

import geojson
import networkx as nx

from wikiweave.documents.files import suffix_of
from wikiweave.documents.output import check_output, write_whole
from wikiweave.documents.spreadsheet import write_rows
from wikiweave.errors import UsageError

Network: TypeAlias = "nx.Graph[str]"

_TABLES = ("csv", "tsv", "xlsx")
# XML cannot hold these. Their pictures, such as ␀, keep two names apart that differ in them.
_FOR_XML = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n\r"}
_FOR_XML |= {0xFFFE: 0xFFFD, 0xFFFF: 0xFFFD}


def checked_format(path: Path, *, nodes: bool, overwrite: bool) -> str:
    """Refuse, before any work is done, what `write_network` would refuse."""
    check_output(path, overwrite=overwrite)
    name = suffix_of(path).removeprefix(".")
    if name not in ("graphml", "gexf", "geojson", *_TABLES):
        raise UsageError(
            f"The suffix of {path} names no format for a graph. "
            "Choose .graphml, .gexf, .geojson, .csv, .tsv or .xlsx."
        )
    if nodes and name not in _TABLES:
        raise UsageError(f"--nodes is for tables, and {path} will have the nodes without it.")
    return name


def write_network(network: Network, path: Path, *, nodes: bool, overwrite: bool) -> str:
    """A table has the edges, or else the `nodes`. Returns what was written, in words."""
    name = checked_format(path, nodes=nodes, overwrite=overwrite)
    node_count, edge_count = f"{len(network):,} nodes", f"{network.number_of_edges():,} edges"
    with write_whole(path, overwrite=overwrite) as file:
        if name == "geojson":
            return f"{_write_points(network, file):,} locations of {node_count}"
        if name in _TABLES:
            table = _node_table(network) if nodes else _edge_table(network)
            file.writelines(write_rows(table, name, "Nodes" if nodes else "Edges"))
            return node_count if nodes else edge_count
        if name == "graphml":
            nx.write_graphml(_for_xml(network), file)
        else:
            nx.write_gexf(_for_xml(network), file)
    return f"{node_count} and {edge_count}"


def _for_xml(network: Network) -> Network:
    def legal(attributes: dict[str, Any]) -> dict[str, Any]:
        return {k: v.translate(_FOR_XML) if type(v) is str else v for k, v in attributes.items()}

    copy = nx.relabel_nodes(network, lambda id_: id_.translate(_FOR_XML))
    for _, attributes in copy.nodes(data=True):
        attributes.update(legal(attributes))
    for _, _, attributes in copy.edges(data=True):
        attributes.update(legal(attributes))
        if "property" in attributes:
            attributes["label"] = attributes["property"]  # which viewers draw
    return copy


def _write_points(network: Network, file: IO[bytes]) -> int:
    features = [
        geojson.Feature(id_, geojson.Point((its["longitude"], its["latitude"])), {"id": id_} | its)
        for id_, its in network.nodes(data=True)
        if "latitude" in its
    ]
    if not features:
        raise UsageError(
            f"None of the {len(network):,} nodes has a location, so a map would be empty. It "
            "comes from the coordinates in a loaded article. Choose another format."
        )
    file.write(geojson.dumps(geojson.FeatureCollection(features), ensure_ascii=False).encode())
    return len(features)


def _node_table(network: Network) -> Iterator[list[Any]]:
    columns = _keys(attributes for _, attributes in network.nodes(data=True))
    yield ["id", *columns]
    for id_, attributes in network.nodes(data=True):
        yield [id_, *map(attributes.get, columns)]


def _edge_table(network: Network) -> Iterator[list[Any]]:
    columns = ["relationship", "property"] if network.is_directed() else ["weight"]
    yield ["source", "target", *columns, "source_label", "target_label"]
    for source, target, attributes in network.edges(data=True):
        labels = (network.nodes[id_]["label"] for id_ in (source, target))
        yield [source, target, *map(attributes.get, columns), *labels]


def _keys(records: Iterable[dict[str, Any]]) -> list[str]:
    return list(dict.fromkeys(key for record in records for key in record))
