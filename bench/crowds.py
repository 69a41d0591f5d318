"""Crowds: many different people who are given one name, a few of them often mentioned."""

import re
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from wikiweave.cypher.layout import RED_LINK
from wikiweave.documents.model import Document, Mention
from wikiweave.tasks import batched

# How many texts each of a crowd's 35 people has, if there are that many about them.
SIZES = [max(round(70 / rank**1.4), 1) for rank in range(1, 36)]
NAMES = ("David Brown", "Peter White", "James Clark", "Chris Jones", "Robert Hall", "Paul Wilson")

MOST_TEXTS = 250

_FULL_NAME = r"(?<![\w-])([A-Z][a-z]{2,} [A-Z][a-z]{2,})(?![\w-]| [A-Z])"
_SPEAKER = re.compile(r"(?:Mr|Ms|Mrs)\.? ([A-Z][a-z]+)|\b([A-Z][a-z]+) (?:said|says|told)\b")


class Text(NamedTuple):
    text: str
    people: frozenset[str]
    concepts: frozenset[int] = frozenset()  # to hide: its own, and those of its people


class Crowd(NamedTuple):
    documents: list[Document]
    people: list[str]
    hidden: frozenset[int]


def news(documents):
    """A person is a full name whose surname speaks alone, in a text that says `he` or `she`."""
    texts = list(dict.fromkeys(document.text for document in documents))
    named = [set(re.findall(_FULL_NAME, text)) for text in texts]
    speaks, occurs = Counter(), Counter()
    for text, names in zip(texts, named, strict=True):
        occurs.update(names)
        alone = re.sub(_FULL_NAME, "-", text)
        speakers = {first or second for first, second in _SPEAKER.findall(alone)}
        for name in names:
            speaks[name] += name.split()[1] in speakers and bool(re.search(r"\bs?he\b", text))
    # `President Trump` and `But Trump` are no full names: the commonest form of a surname is.
    uses = Counter(word for text in texts for word in re.findall(r"\w+", text))
    fullest = {
        name.split()[1]: name
        for name in sorted(occurs, key=lambda name: (occurs[name], name))
        if speaks[name] >= 0.03 * occurs[name] and _is_proper(name, uses)
    }
    people = set(fullest.values())
    return [Text(text, frozenset(its & people)) for text, its in zip(texts, named, strict=True)]


def _is_proper(name, uses):
    return all(uses[word.lower()] < 0.03 * uses[word] and word != "Mrs" for word in name.split())


def articles(knowledge):
    """The openings of articles, with the people whom they link to by their full names."""
    texts = []
    for ranks in batched(knowledge.reader.passage_ranks("article", "en"), 200):
        for passage in knowledge.reader.passages(ranks):
            links = {
                title: target
                for start, end, target, title in passage.links
                if target != RED_LINK and title == passage.text[start:end]
                if re.fullmatch(_FULL_NAME, title)
            }
            concepts = knowledge.concepts(links.values(), "en")
            people = {name: n for name, n in links.items() if concepts[n].type == "person"}
            hidden = frozenset({passage.concept, *people.values()})
            texts.append(Text(passage.text, frozenset(people), hidden))
    uses = Counter(word for text in texts for word in re.findall(r"\w+", text.text))
    return [
        text._replace(people=frozenset(name for name in text.people if _is_proper(name, uses)))
        for text in texts
    ]


def crowds(texts, seed=0):
    """One for each of `NAMES`. No person is in two, and no text names two people of its crowd."""
    random = Random(seed)
    about = _by_person(texts)
    # Those who are in all the news share their texts with everybody.
    about = {person: its for person, its in about.items() if len(its) <= MOST_TEXTS}
    chosen = {name: {} for name in NAMES}
    for size in SIZES:
        for people in chosen.values():
            taken = {other for its in people.values() for text in its for other in text.people}
            free = {
                person: [text for text in its if text.people.isdisjoint(people)]
                for person, its in sorted(about.items())
                if person not in taken
            }
            enough = min(size, max(map(len, free.values())))
            person = random.choice([each for each, its in free.items() if len(its) >= enough])
            people[person] = random.sample(free[person], enough)
            del about[person]
    return [_crowd(people, name, random) for name, people in chosen.items()]


def celebrities(texts, seed=0):
    """The most mentioned people, each alone under one of `NAMES`."""
    random = Random(seed)
    about = sorted(_by_person(texts).items(), key=lambda item: (-len(item[1]), item[0]))
    return [
        _crowd({person: random.sample(its, min(len(its), MOST_TEXTS))}, name, random)
        for (person, its), name in zip(about, NAMES, strict=False)
    ]


def _by_person(texts):
    about = defaultdict(list)
    for text in texts:
        for person in text.people:
            about[person].append(text)
    return about


def _crowd(people, name, random):
    members = [(person, text) for person, its in people.items() for text in its]
    random.shuffle(members)
    return Crowd(
        [_renamed(text.text, person, name) for person, text in members],
        [person for person, _ in members],
        frozenset().union(*(text.concepts for _, text in members)),
    )


def _renamed(text, person, name):
    """With the name in place of the person's, whole or in part, and its first use as a mention."""
    before, _, after = text.partition(person)
    for old, new in zip(person.split(), name.split(), strict=True):
        before, after = (re.sub(rf"\b{old}\b", new, side, flags=re.I) for side in (before, after))
    mention = Mention(start=len(before), end=len(before) + len(name))
    return Document(text=before + name + after, language="en", mentions=[mention])
