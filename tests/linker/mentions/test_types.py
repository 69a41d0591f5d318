import pytest

from wikiweave.linker.mentions.types import Typer, referent_type, train_typer

PERSONS = ["Ola Berg", "Anna Lind", "Tom Hardy", "Mia Sato", "Ivan Petrov", "Lea Roth"]
PLACES = ["Oslo", "Bergen", "Lima", "Kyoto", "Dakar", "Turin"]
FIRMS = ["Acme", "Nokia", "Lego", "Fiat", "Sony", "Bosch"]
THINGS = ["physics", "jazz", "law", "chess", "poetry", "history"]


def examples(*types):
    for names in zip(PERSONS, PLACES, FIRMS, THINGS, strict=True):
        text = "{} was born in {}, worked for {} and studied {}.".format(*names)
        for name, type in zip(names, ("person", "place", "organisation", "other"), strict=True):
            if type in types:
                yield text, "en", text.index(name), text.index(name) + len(name), type


def predict(typer, text, *names, language="en"):
    spans = [(text.rindex(name), text.rindex(name) + len(name)) for name in names]
    return typer.predict(text, language, spans)


@pytest.fixture(scope="module")
def typer():
    return Typer(train_typer(examples("person", "place", "organisation", "other")))


def test_unseen_names_are_typed_by_shape_and_context(typer):
    text = "Jens Okafor worked for Varnco and studied botany. He was born in Zell, worked hard."
    assert predict(typer, text, "Jens Okafor", "Varnco", "botany", "Zell") == [
        "person",
        "organisation",
        "other",
        "place",
    ]


def test_a_surname_follows_the_full_name(typer):
    text = "Jens Okafor was ill. They worked for Okafor and studied."
    assert predict(typer, text, "Okafor") == ["organisation"]
    assert predict(typer, text, "Jens Okafor", "Okafor") == ["person", "person"]


def test_chinese_names_are_typed_without_chinese_examples(typer):
    text = "王小明从杭州到了北京大学。"
    found = predict(typer, text, "王小明", "杭州", "北京大学", language="zh")
    assert found == ["person", "place", "organisation"]


@pytest.mark.parametrize("types", [(), ("place",)])
def test_a_wiki_that_lacks_types_still_knows_typical_names(types):
    typer = Typer(train_typer(list(examples(*types)) * 50))
    text = "Rosa Lindqvist left Tern College for Lake Onega."
    found = predict(typer, text, "Rosa Lindqvist", "Tern College", "Lake Onega")
    assert found == ["person", "organisation", "place"]
    assert typer.predict("", "en", []) == []


@pytest.mark.parametrize(
    ("name", "type"),
    [
        ("She", "person"),
        ("HE", None),
        ("state universities", "organisation"),
        ("the city", "place"),
        ("Manchester City", None),
        ("city planning", None),
        (" ", None),
    ],
)
def test_mentions_that_refer_without_naming(name, type):
    assert referent_type(name, "en") == type
