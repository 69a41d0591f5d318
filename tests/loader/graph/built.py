"""Build small wikis, and read the graph tables back as plain Python."""

from functools import cached_property

import pyarrow as pa
import pyarrow.parquet as pq

from tests.dumps import write_dump
from wikiweave.cypher import layout, packing
from wikiweave.cypher.layout import Header, Passage, Section
from wikiweave.loader.dumps.sources import recognise
from wikiweave.loader.graph.build import build_graph
from wikiweave.loader.parsing import parse_wiki
from wikiweave.loader.tables import SCHEMAS


def parse(folder, pages, wiki="en", *, language=None, partial=False, **sql_tables):
    """Parse `{title: wikitext}`. Other keywords give the rows of tables such as `properties`."""
    [source] = recognise([write_dump(folder / f"{wiki}.xml", pages, wiki, language)]).wikis
    tables = parse_wiki(source, folder / wiki, partial=partial)
    for table, rows in sql_tables.items():
        columns = pa.table(list(zip(*rows, strict=True)), schema=SCHEMAS[table])
        pq.write_table(columns, tables.files(table)[0])
    return tables


class Built:
    def __init__(self, folder, wikis, lexicons=(), **options):
        self.folder = folder / "graph"
        self.report = build_graph(wikis, lexicons, self.folder, **options)

    @cached_property
    def tables(self):
        """The rows of each label and type, as dictionaries. A concept has its profile's too."""
        tables = {
            folder.name: [row for file in sorted(folder.iterdir()) for row in _rows(file)]
            for folder in self.folder.glob("*/*")
        }
        for concept, profile in zip(tables["Concept"], tables["ConceptProfile"], strict=True):
            concept |= profile | concept
        return tables

    @cached_property
    def nodes(self):
        return [node for label in layout.NODES for node in self.tables[label]]

    def called(self, number):
        node = self.nodes[number]
        return node.get("name") or node.get("title") or node["text"]

    def named(self, label):
        return {self.called(node[":ID"]): node for node in self.tables[label]}

    def edges(self, type):
        rows = self.tables[type]
        return sorted((self.called(r[":START_ID"]), self.called(r[":END_ID"])) for r in rows)

    @cached_property
    def names(self):
        return {(name["language"], name["text"]): name for name in self.tables["Name"]}

    def meanings(self, text, language="en"):
        name = self.names.get((language, text), {})
        return {
            self.called(row[":END_ID"]): (row["count"], row["sources:string[]"])
            for row in self.tables["MEANS"]
            if row[":START_ID"] == name.get(":ID")
        }

    def passages(self, kind):
        rows = self.tables["Passage"]
        return [Passage.model_validate_json(row["data"]) for row in rows if row["kind"] == kind]

    def statistic(self, name):
        parts = [row["values"] for row in self.tables["Statistic"] if row["name"] == name]
        return [number for part in parts for number in packing.unpack(part).tolist()]


def _rows(path):
    with path.open("rb") as file:
        return pq.read_table(file).to_pylist()


def profile_of(concept):
    """The header's numbers and each section's, by their names in lower case."""
    numbers = iter(packing.unpack(concept["profile"]).tolist())
    profile = {item.name.lower(): next(numbers) for item in Header}
    lengths = [next(numbers) for _ in Section]
    for section, length in zip(Section, lengths, strict=True):
        profile[section.name.lower()] = [next(numbers) for _ in range(length)]
    assert list(numbers) == []
    return profile


def words_of(concept, language="en"):
    """The article's words and the windows', each as `{word: count}`."""
    packed = concept[f"words_{language}"]
    length, *numbers = packing.unpack(packed).tolist() if packed else [0]
    parts = numbers[:length], numbers[length:]
    assert all(part == sorted(part) for part in parts)
    return [{packing.words_of(n): packing.counts_of(n) for n in part} for part in parts]
