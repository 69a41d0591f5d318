"""spaCy's EntityLinker as a peer. It runs in an environment of its own, without wikiweave.

`prepare NAMES ARTICLES FOLDER` builds a knowledge base from the graph's names and trains on the
articles' links. `link FOLDER DOCUMENTS` links given mentions, and prints wikiweave's format.
`find FOLDER RECOGNISER DOCUMENTS` links the names that a spaCy model finds.
"""

import json
import random
import sys
import time
from itertools import islice

import numpy as np
import spacy
from spacy.kb import InMemoryLookupKB
from spacy.strings import hash_string
from spacy.training import Example
from spacy.util import filter_spans, minibatch

_WIDTH = 64
_ARTICLES = 400
_OPENING = 2_000  # characters of each
_UNUSED = ("tok2vec", "tagger", "parser", "senter", "attribute_ruler", "lemmatizer")
_NO_NAMES = {"CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME"}
_BATCH = 16  # documents


def _lines(path):
    with open(path, encoding="utf-8") as file:  # noqa: PTH123
        yield from map(json.loads, file)


def _vector(title):
    """A title's words, hashed. The graph has no article for most of its concepts."""
    vector = np.zeros(_WIDTH)
    for word in title.lower().split():
        vector[hash_string(word) % _WIDTH] += 1
    return vector.tolist()


def _knowledge_base(vocab, names):
    base = InMemoryLookupKB(vocab, entity_vector_length=_WIDTH)
    for name in _lines(names):
        meanings = {title: count + 0.5 for title, count in name["meanings"]}
        for title in meanings:
            if not base.contains_entity(title):
                base.add_entity(title, 1, _vector(title))
        total = sum(meanings.values()) * 1.001  # spaCy refuses a sum that rounds to over 1
        base.add_alias(name["text"], list(meanings), [n / total for n in meanings.values()])
    return base


def _with_entities(nlp, text, mentions, labelled=False):
    document = nlp.make_doc(text)
    spans = (
        document.char_span(
            m["start"], m["end"], "NAME", m["title"] if labelled else 0, alignment_mode="expand"
        )
        for m in mentions
    )
    document.ents = filter_spans(filter(None, spans))
    return nlp.get_pipe("sentencizer")(document)


def prepare(names, articles, folder):
    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    linker = nlp.add_pipe("entity_linker", config={"entity_vector_length": _WIDTH})
    linker.set_kb(lambda vocab: _knowledge_base(vocab, names))
    examples = []
    for article in islice(_lines(articles), _ARTICLES):
        text = article["text"][:_OPENING]
        mentions = [
            mention
            for mention in article["mentions"]
            if mention["end"] <= len(text) and linker.kb.contains_entity(mention["title"])
        ]
        if mentions:
            given, gold = (_with_entities(nlp, text, mentions, flag) for flag in (False, True))
            examples.append(Example(given, gold))
    optimizer = nlp.initialize(lambda: examples[:20])
    random.shuffle(examples)
    for batch in minibatch(examples, 4):
        nlp.update(batch, sgd=optimizer, exclude=["sentencizer"])
    nlp.to_disk(folder)


def link(folder, documents):
    nlp = spacy.load(folder)
    start = time.perf_counter()
    given = list(_lines(documents))
    parsed = (_with_entities(nlp, each["text"], each["mentions"]) for each in given)
    for document, linked in zip(given, nlp.get_pipe("entity_linker").pipe(parsed), strict=True):
        for mention in document["mentions"]:
            span = linked.char_span(mention["start"], mention["end"], alignment_mode="expand")
            mention["title"] = _title(span)
        print(json.dumps(document))
    print(json.dumps({"seconds": time.perf_counter() - start}))


def find(folder, recogniser, documents):
    """Only the parts that linking needs are run, and numbers and dates are not linked."""
    nlp, finder = spacy.load(folder), spacy.load(recogniser, exclude=_UNUSED)
    start = time.perf_counter()

    def with_names(document):
        document.ents = [span for span in document.ents if span.label_ not in _NO_NAMES]
        return nlp.get_pipe("sentencizer")(document)

    found = finder.pipe((each["text"] for each in _lines(documents)), batch_size=_BATCH)
    for linked in nlp.get_pipe("entity_linker").pipe(map(with_names, found)):
        mentions = [
            {"start": span.start_char, "end": span.end_char, "title": _title(span)}
            for span in linked.ents
        ]
        print(json.dumps({"text": linked.text, "mentions": mentions}))
    print(json.dumps({"seconds": time.perf_counter() - start}))


def _title(span):
    title = span[0].ent_kb_id_ if span else ""
    return None if title in ("", "NIL") else title


if __name__ == "__main__":
    {"prepare": prepare, "link": link, "find": find}[sys.argv[1]](*sys.argv[2:])
