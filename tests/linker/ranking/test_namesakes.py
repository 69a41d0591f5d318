"""What the text around a shared name decides."""

from wikiweave.documents.model import Document, Mention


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
