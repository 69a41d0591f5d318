import warnings

import wikiweave
from tests.dumps import write_dump
from tests.own.test_saving import marked, mentions, save
from wikiweave.builds import load
from wikiweave.linker.options import Options

TEXT = "Fjord Labs moved from Christiania to Atlantis with Ada Achebe."


def test_all_that_a_user_added_survives_a_reload(home, tmp_path, weave):
    model = tmp_path / "sample.model"
    model.write_bytes(weave.job(Options(method="prior")).linker.model.to_bytes())
    old = {
        "Christiania": "'''Christiania''' is a city near [[Bergen]].",
        "Bergen": "'''Bergen''' trades with [[Christiania]] and [[Atlantis]].",
        "Atlantis": "'''Atlantis''' is an island far from [[Bergen]].",
    }
    new = {
        "Oslo": "'''Oslo''' is a city near [[Bergen]].",
        "Bergen": "'''Bergen''' trades with [[Oslo]].",
    }
    with wikiweave.connect(home=home) as mine:
        load(mine.database, [write_dump(tmp_path / "old.xml", old)], train=False)
        entities = mine.entities
        entities.add([{"name": "Fjord Labs", "aliases": "FL", "related": "Christiania|Atlantis"}])
        document = mine.link({"id": "memo", "text": TEXT}, model=model, save=True)
        ada = document.mentions[-1].cluster
        mine.graph.write(
            "MATCH (d:Document), (c:Concept {name: 'Christiania'}) SET c.visited = true "
            "CREATE (d)<-[:ON]-(:Note {text: 'check'})-[:ABOUT {stars: 5}]->(c)"
        )

        mine.corrections.alias("the old capital", "Christiania")

        report = load(
            mine.database,
            [write_dump(tmp_path / "new.xml", new)],
            replace=True,
            force=True,
            train=False,
        )

        assert "Atlantis" in " ".join(report.warnings)
        [labs] = entities.all()
        assert (labs.aliases, labs.related) == (("FL",), ("en:Oslo", "en:Atlantis"))
        mentioned = mine.graph.read(
            "MATCH (:Document {id: 'memo'})-[m:MENTIONS]->(t) "
            "RETURN t.id, t:Dropped ORDER BY m.start"
        )
        assert list(map(tuple, mentioned)) == [
            (labs.id, False), ("en:Oslo", False), ("en:Atlantis", True), (ada, False),
        ]  # fmt: skip
        [note] = mine.graph.read(
            "MATCH (d)<-[:ON]-(n:Note)-[r:ABOUT]->(c) RETURN d.id, n.text, r.stars, c.id, c.visited"
        )
        assert note.values() == ["memo", "check", 5, "en:Oslo", True]

        with warnings.catch_warnings(action="error"):  # the new id is no edit of the user's
            save(
                mine,
                [marked(TEXT.replace("Christiania", "[Christiania=en:Bergen]"), id="memo")],
                warnings.warn,
            )
        assert mentions(mine)["Christiania"] == "Bergen"
        assert mine.link("We saw the old capital.", model=model).mentions[0].concept == "en:Oslo"

        # With given mentions, as two articles teach no tagger.
        later = marked("So, [FL=] has left [Atlantis=] for [Oslo=] with [Ada Achebe=].")
        document = mine.link(later, model=model, save=True)
        assert [m.concept for m in document.mentions] == [labs.id, None, "en:Oslo", None]
        assert document.mentions[-1].cluster == ada
