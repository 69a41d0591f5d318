import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.language.folding import name_key, simplify, without_qualifier
from wikiweave.language.phrases import PhraseTable, token_hashes
from wikiweave.language.tokens import tokenize
from wikiweave.language.words import words

MIXED = st.text(st.sampled_from("aB1 .,\r\n-ßİé\u0301北京從🎉हि") | st.characters(codec="utf-8"))


@given(MIXED)
def test_tokens_stand_where_their_offsets_say(text):
    tokens = tokenize(text)
    assert [text[a:b] for a, b in zip(tokens.starts, tokens.ends, strict=True)] == tokens.strings


@given(MIXED)
def test_simplifying_moves_no_offset(text):
    assert len(simplify(text)) == len(text)


@given(MIXED, st.sampled_from(["en", "zh", "fur"]))
def test_words_are_in_text_order(text, language):
    found = words(text, tokenize(text), language)
    assert len(found.ids) == len(found.starts)
    assert (np.diff(found.starts) > 0).all()
    assert (found.starts < len(text)).all()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("İstanbul", "istanbul"),
        ("Straße", "STRASSE"),
        ("Saint-Étienne", "saint etienne"),
        ("Ko\u0308ln", "Köln"),
        ("Tromsø", "Tromso"),
        ("華盛頓", "华盛顿"),
        ("ＮＡＴＯ", "Nato"),
    ],
)
def test_spellings_of_a_name_share_a_key(one, other):
    assert name_key(one) == name_key(other)


def test_marks_that_make_letters_stay():
    assert tokenize("हिन्दी भाषा").strings == ["हिन्दी", "भाषा"]
    assert name_key("バス") != name_key("ハス")


def test_qualifiers():
    assert without_qualifier("Mercury (planet)") == "Mercury"
    assert without_qualifier("(What's the Story) Morning Glory?").startswith("(What")


def test_words_are_stemmed():
    one, other = (words(text, tokenize(text), "en").ids for text in ("Cities grow", "city growing"))
    assert one.tolist() == other.tolist()


TOKENS = st.lists(st.sampled_from("abc"), max_size=12)


@given(st.lists(TOKENS.map(lambda tokens: tuple(tokens[:4])), unique=True), TOKENS)
def test_the_phrase_table_finds_what_a_scan_finds(phrases, text):
    found = PhraseTable.build(phrases).find(token_hashes(text))
    assert set(zip(*found, strict=True)) == {
        (first, len(phrase), number)
        for number, phrase in enumerate(phrases)
        for first in range(len(text))
        if phrase and tuple(text[first : first + len(phrase)]) == phrase
    }
