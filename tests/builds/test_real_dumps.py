"""Whole small Wikipedias, in languages that have no code or conventions here."""

import json

import pytest

import wikiweave
from tests.shared import DATA, needs_data

pytestmark = needs_data


@pytest.fixture(scope="module")
def report(cli, module_home):
    folders = [DATA / "dumps" / name for name in ("furwiki", "tnwiki", "berlin")]
    result = cli("load", *folders, home=module_home)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def weave(report, module_home):
    with wikiweave.connect(home=module_home) as connected:
        yield connected


def test_report(report):
    pages = {wiki["wiki"]: wiki["pages"] for wiki in report["wikis"]}
    assert list(pages) == ["af", "de", "fr", "fur", "ja", "tn", "zh"]
    assert pages["fur"]["article"] > 3000
    assert pages["tn"]["article"] > 500
    assert any("pagelinks" in file for file in report["ignored"])


@pytest.mark.parametrize(
    ("language", "text", "titles"),
    [
        ("fur", "Udin e je une citât dal Friûl, dongje di Gurize.", {"Udin", "Friûl", "Gurize"}),
        ("tn", "Gaborone ke toropo kgolo ya Botswana.", {"Gaborone", "Botswana"}),
    ],
)
def test_linking(weave, language, text, titles):
    assert {mention.title for mention in weave.link(text, language=language).mentions} >= titles


def test_five_articles_become_one_concept(weave):
    articles = weave.graph.read(
        """
        MATCH (:Wikiweave:Article {wiki: 'de', title: 'Berlin'})-[:DESCRIBES]->(c)
        MATCH (a)-[:DESCRIBES]->(c) WHERE NOT a.wiki IN ['fur', 'tn']
        RETURN a.wiki ORDER BY a.wiki
        """
    )
    assert [wiki for (wiki,) in articles] == ["af", "de", "fr", "ja", "zh"]
