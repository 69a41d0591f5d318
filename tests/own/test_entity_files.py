import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikiweave.documents.entity_files import (
    OwnEntity,
    read_records,
    to_entities,
    to_entity,
    write_entities,
)
from wikiweave.errors import InputError

LABS = OwnEntity(
    "own:Fjord Labs", "Fjord Labs", "organisation", ("FL", "峡湾"), "Sonar, mostly", ("Bergen",)
)


def read(tmp_path, content, encoding="utf-8"):
    path, warnings = tmp_path / "entities.txt", []
    path.write_bytes(content.encode(encoding))
    return to_entities(read_records(path), warnings.append), warnings


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ('name,aliases,description,related,type\nFjord Labs,FL|峡湾,"Sonar, mostly",Bergen,'
         "organisation\n", "utf-8"),
        ('Our firms\r\n\r\nType;Name;Alias;Description;Related concepts\r\n;;;;\r\nOrganization;'
         ' Fjord Labs ;"FL; 峡湾";Sonar, mostly;Bergen\r\n', "utf-16"),
        (json.dumps({"Name": "Fjord Labs", "aliases": ["FL", "峡湾", "FL", "Fjord Labs"],
         "description": "Sonar, mostly", "related_concepts": "Bergen", "type": "organisation",
         "id": None}), "utf-8-sig"),
    ],
)  # fmt: skip
def test_files_as_people_save_them(tmp_path, content, encoding):
    assert read(tmp_path, content, encoding) == ([LABS], [])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("title\nFjord Labs", "has no column 'name'"),
        ("name,type\nA,person\n,place", "line 3: the name is missing"),
        ("name,type\nA,boat", "line 2: the type cannot be 'boat'"),
        ("name,type\nA,person\nA,place", "line 3: own:A is also at .*line 2"),
        ('{"name": "A", "aliases": [["B"]]}', "line 1: the aliases must be text"),
        ('{"name": "A", "alias": "B", "aliases": "C"}', "gives the aliases again"),
        ("name\nA\n```", "line 3: the name '```' has no letter"),
        ("name\n\x1b[32mA", "is a control character"),
        (f"name\n{'A' * 301}", "over 300 characters"),
    ],
)
def test_bad_records_are_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_what_may_be_a_slip_is_told(tmp_path):
    [entity], warnings = read(tmp_path, 'name,aliases,notes\nA,"B, C",tall')
    assert entity.aliases == ("B, C",)
    assert entity.extra == {"notes": "tall"}
    assert "'B, C' is taken as one alias" in warnings[0]


def test_a_spreadsheet_runs_nothing():
    entity = to_entity({"name": "=1+1", "aliases": ["@a"], "description": "-b"}, "")
    _, row = write_entities([entity], "csv")
    assert row.decode() == '"own:=1+1","\'=1+1","other","\'@a","\'-b",""\r\n'


texts = st.text('aé峡 |;,"[]=+-@\t\n\\1', max_size=6)
records = st.fixed_dictionaries(
    {
        "name": texts.map(lambda text: text + "a"),
        "aliases": st.lists(texts, max_size=3),
        "description": texts,
        "related": st.lists(texts, max_size=2),
    }
)


@settings(max_examples=60)
@given(records, st.sampled_from(["csv", "tsv", "jsonl"]))
def test_what_is_written_is_read_back(tmp_path_factory, record, output_format):
    entities = [to_entity(record, "")]
    written = b"".join(write_entities(entities, output_format)).decode()
    assert read(tmp_path_factory.getbasetemp(), written)[0] == entities


def test_an_empty_cell_of_pandas_is_empty():
    record = {"name": "Fjord Labs", "description": float("nan"), "aliases": float("nan")}
    [entity] = to_entities([("row 1", record)], print)
    assert (entity.description, entity.aliases) == ("", ())
