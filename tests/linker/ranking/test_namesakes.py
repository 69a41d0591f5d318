"""What the text around a shared name decides."""

import pytest

from wikiweave.documents.model import Document, Mention
from wikiweave.linker.ranking import introductions


def titles(weave, text, *names):
    mentions, start = [], 0
    for name in names:
        start = text.index(name, start)
        mentions.append(Mention(start=start, end=start + len(name)))
        start += len(name)
    linked = weave.link(Document(text=text, language="en", mentions=mentions))
    return [mention.title for mention in linked.mentions]


def test_a_surname_goes_with_the_last_full_name(weave):
    text = "Edvard Grieg met Solveig Grieg in Bergen. Ms. Grieg is a dentist."
    assert titles(weave, text, "Edvard Grieg", "Solveig Grieg", "Grieg") == [
        "Edvard Grieg",
        None,
        None,
    ]
    text = "Solveig Grieg met Edvard Grieg in Bergen. Grieg wrote music."
    assert titles(weave, text, "Solveig Grieg", "Edvard Grieg", "Grieg")[2] == "Edvard Grieg"
    text = "Edvard Grieg met Solveig Grieg. Then Edvard Grieg went home. Grieg wrote music."
    names = ("Edvard Grieg", "Solveig Grieg", "Edvard Grieg", "Grieg")
    assert titles(weave, text, *names)[3] == "Edvard Grieg"


def test_a_strangers_surname_says_whose_it_is(weave):
    text = "Edvard Grieg met Solveig Grieg in Bergen. Later, Grieg left for Oslo."
    *_, surname, _ = weave.link(text, explain=True).mentions
    assert (surname.text, surname.title) == ("Grieg", None)
    assert "Solveig Grieg" in surname.explanation.summary


def test_documents_that_share_their_arrays_are_no_context_to_each_other(weave):
    texts = [
        "Washington led the army.",
        "",
        "Washington lies on the Potomac.",
        "Grieg left Bergen.",
    ]

    def answers(document):
        return [(mention.title, mention.confidence) for mention in document.mentions]

    together = list(map(answers, weave.link_many(texts, language="en")))
    assert together == [answers(weave.link(text, language="en")) for text in texts]
    assert together[0][0][0] != together[2][0][0]


@pytest.mark.parametrize(
    ("text", "is_common", "title"),
    [
        ("Local plumber Edvard Grieg, 52, of Leeds, was fined.", True, None),
        ("Edvard Grieg (52), a plumber, was fined.", True, None),
        ("Local plumber Edvard Grieg, 52, of Leeds, was fined.", False, "Edvard Grieg"),
        ("Norwegian composer Edvard Grieg, 52, of Bergen, wrote music.", True, "Edvard Grieg"),
        ("Edvard Grieg (2) of Leeds won.", True, "Edvard Grieg"),
        ("Edvard Grieg was fined.", True, "Edvard Grieg"),
    ],
)
def test_a_private_person_with_a_common_name_is_somebody_else(
    weave, monkeypatch, text, is_common, title
):
    # The sample has too few titles for any name to be common.
    monkeypatch.setattr(introductions, "commonness", lambda key, knowledge: float(is_common))
    assert titles(weave, text, "Edvard Grieg") == [title]
