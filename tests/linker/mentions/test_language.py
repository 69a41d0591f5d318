import warnings

import pytest

from wikiweave.linker.mentions import language
from wikiweave.linker.mentions.language import identify

# Model-written.
TEXTS = {
    "ru": ["Путин посетил Берлин.", "Москва — столица России."],
    "fr": ["Le président a visité Paris.", "Paris est la capitale de la France."],
    "es": ["Madrid es la capital de España."],
    "ja": ["東京は日本の首都です。"],
    "en": [
        "Bergen is wet.",
        "lol omg gonna visit oslo 2day",
        "Oslo is cold.",
        "Merkel visits Köln",
    ],
    "de": ["Jens Okafor zog nach Köln."],
    "zh": ["北京是中国的首都", "臺北係一個城市"],
}


@pytest.mark.parametrize(("code", "text"), [(c, t) for c, texts in TEXTS.items() for t in texts])
def test_a_text_gets_its_true_language(weave, code, text):
    assert identify(text, weave.knowledge()) == code


@pytest.mark.parametrize("text", ["Oslo", "Ada Achebe met Obi Zorblat", "São Paulo", "12:30 :-)"])
def test_names_suggest_no_other_language(weave, text):
    assert identify(text, weave.knowledge()) in weave.knowledge().languages()


def test_a_graph_of_one_language_asks_the_identifier_only_in_doubt(weave, monkeypatch):
    knowledge = weave.knowledge()
    monkeypatch.setattr(knowledge, "languages", lambda: ["en"])
    assert [identify(TEXTS[code][1], knowledge) for code in ("ru", "fr")] == ["ru", "fr"]
    monkeypatch.setattr(language, "_identifier", None)
    for text in ("Oslo", "Bergen is wet.", "Jens Okafor moved from Oslo to the city of Cologne."):
        assert identify(text, knowledge) == "en"


def test_a_job_says_once_that_the_graph_lacks_a_language(weave):
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        linked = list(weave.link_many([*TEXTS["ru"], *TEXTS["en"]]))
    assert [document.language for document in linked] == ["ru", "ru", "en", "en", "en", "en"]
    [message] = (str(each.message) for each in said if each.category is UserWarning)
    assert "no names in the language ru" in message
