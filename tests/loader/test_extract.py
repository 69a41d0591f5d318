import gzip
import json

from tests.dumps import write_dump
from wikiweave.documents.model import Document

PAGES = {
    "Oslo": "{{Infobox|mayor=[[Ola Berg]]}}🎉 '''Oslo''' has [[tram]]s.",
    "Christiania": "#REDIRECT [[Oslo]]",
    "Category:Cities": "Cities.",
}
OSLO = {
    "id": "en:Oslo",
    "language": "en",
    "title": "Oslo",
    "text": "🎉 Oslo has trams.",
    "mentions": [{"start": 11, "end": 16, "text": "trams", "title": "Tram"}],
}


def test_articles_go_to_standard_output_once_each(cli, tmp_path):
    write_dump(tmp_path / "dumps" / "a.xml.bz2", PAGES)
    write_dump(tmp_path / "dumps" / "b.xml", {"Oslo": "Again.", "Bergen": "Wet."})
    result = cli("extract", tmp_path / "dumps", "--workers", "2", home=tmp_path / "home")
    first, second = map(Document.model_validate_json, result.stdout.splitlines())
    assert (first.to_dict(), second.id) == (OSLO, "en:Bergen")
    assert "Extracted 2 articles" in result.stderr
    assert "same title twice (Oslo)" in result.stderr
    assert not (tmp_path / "home").exists()


def test_the_dumps_templates_count_unless_they_are_declined(cli, tmp_path):
    dump = write_dump(tmp_path / "dump.xml", {"Oslo": "In {{NOR}}.", "Template:NOR": "Norway"})
    for options, text in (((), "In Norway."), (("--no-templates",), "In .")):
        result = cli("extract", dump, "--workers=1", *options, home=tmp_path)
        assert json.loads(result.stdout)["text"] == text


def test_an_output_file_is_replaced_only_when_asked_and_whole(cli, tmp_path):
    def extract(*options):
        return cli("extract", dump, "-o", output, "--workers=1", *options, home=tmp_path)

    dump, output = write_dump(tmp_path / "dump.xml", PAGES), tmp_path / "out.jsonl.gz"
    output.write_bytes(b"mine")
    assert "--overwrite" in extract().stderr
    assert output.read_bytes() == b"mine"

    assert extract("--overwrite").returncode == 0
    dump.write_bytes(dump.read_bytes()[:-30])
    failed = extract("--overwrite")
    assert failed.returncode == 1
    assert "dump.xml is cut off" in failed.stderr
    assert json.loads(gzip.decompress(output.read_bytes())) == OSLO
