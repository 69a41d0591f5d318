"""From the graph's passages to one tagger for all its languages."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from math import ceil
from random import Random

import numpy as np

from wikiweave.cypher.layout import RED_LINK, TYPES
from wikiweave.linker.arrays import Arrays
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.capitals import CAPITALISE_NOUNS
from wikiweave.linker.mentions.cleaning import clean
from wikiweave.linker.mentions.excerpts import break_before
from wikiweave.linker.mentions.tagger.features import Usage
from wikiweave.linker.mentions.tagger.small import SMALL_WIKI
from wikiweave.linker.training.tagger import styles
from wikiweave.linker.training.tagger.anchors import Target
from wikiweave.linker.training.tagger.descent import Examples, fit
from wikiweave.linker.training.tagger.examples import examples_of
from wikiweave.linker.training.tagger.frames import Writer, frames_of, sample_names
from wikiweave.linker.training.tagger.labelling import Article, mark_names
from wikiweave.linker.training.tagger.marks import UNTYPED, Marked
from wikiweave.linker.training.tagger.usage import count_usage
from wikiweave.tasks import Progress, batched, ordered_map

MOST_ARTICLES = 3_000  # like the next, of all languages together
MOST_COUNTED = 10_000  # passages beside those articles, in which words are counted
LEAST_ARTICLES = 80  # a smaller wiki's are read several times, each time in another style
ARTICLE_CHARACTERS = 2_200
MOST_FRAMED = 14_000  # sentences, in each language that has frames
LEAST_FRAMED = 3_500

_BATCH = 100
_RESTYLED_SHARE = 0.25
_NAMES_ONLY_SHARE = 0.08
_UNKNOWN_SHARE = 0.2
_STRANGER_SHARE = 0.25  # of the unknown names


def train_tagger(
    knowledge: Knowledge, executor: Executor, progress: Progress, seed: int = 0
) -> Arrays:
    usage, examples = prepare(knowledge, executor, progress, seed)
    return fit(examples, np.random.default_rng(seed), progress).to_arrays() | usage._asdict()


def prepare(
    knowledge: Knowledge, executor: Executor, progress: Progress, seed: int
) -> tuple[Usage, Examples]:
    progress("Reading names for the tagger", 0, None)
    _ = knowledge.gazetteer  # derived here, before the workers ask for it
    languages = list(filter(knowledge.has_text, knowledge.languages()))
    sources: list[_Articles | _Frames] = []
    counted = []
    for language in languages:
        ranks = knowledge.reader.passage_ranks("article", language)
        Random(seed).shuffle(ranks)
        taught = ranks[: MOST_ARTICLES // len(languages)]
        # Words are counted in other text than the tagger learns from, where there is enough.
        others = ranks[len(taught) :] + knowledge.reader.passage_ranks("namesake", language)
        counted.append(
            (
                language,
                (others if len(others) > 2 * len(taught) else ranks)[
                    : MOST_COUNTED // len(languages)
                ],
            )
        )
        rounds = ceil(LEAST_ARTICLES / max(len(taught), 1))
        sources += [_Articles(batch, rounds) for batch in batched(taught, _BATCH)]
    framed = min(MOST_FRAMED, max(LEAST_FRAMED, knowledge.build.counts.get("Name", 0) // 4))
    sources += [
        _Frames(language, framed) for language in knowledge.languages() if frames_of(language)
    ]
    if not any(isinstance(source, _Frames) for source in sources):
        sources.append(_Frames("en", LEAST_FRAMED))  # they teach what capitals say anywhere

    usage = count_usage(knowledge, counted, executor)
    parts = []
    for part in ordered_map(executor, partial(_examples, knowledge, usage, seed), sources):
        parts.append(part)
        progress("Marking names for the tagger", len(parts), len(sources))
    return usage, Examples(*map(np.concatenate, zip(*parts, strict=True)))


def _examples(
    knowledge: Knowledge, usage: Usage, seed: int, source: "_Articles | _Frames"
) -> Examples:
    random = Random(f"{seed} {source}")
    texts = list(source.texts(knowledge, usage, random))
    return examples_of(texts, knowledge, usage, np.random.default_rng(random.getrandbits(32)))


@dataclass(frozen=True)
class _Articles:
    ranks: Sequence[int]
    rounds: int

    def texts(self, knowledge: Knowledge, usage: Usage, random: Random) -> Iterator[Marked]:
        """Half are whole; the others come as single sentences, some in another style."""
        articles = list(mark_names(list(articles_of(knowledge, self.ranks)), knowledge, usage))
        # A small wiki's few contexts would be learned by heart, so its names all stay known.
        is_small = knowledge.vocabulary(articles[0].language).articles < SMALL_WIKI
        for article in articles * self.rounds:
            text = article
            if not is_small:
                text = styles.with_unknown_names(text, _UNKNOWN_SHARE, _STRANGER_SHARE, random)
            text = text._replace(names_only=random.random() < _NAMES_ONLY_SHARE)
            if random.random() < 0.5:
                yield text
                continue
            for sentence in styles.sentences(text):
                is_restyled = random.random() < 2 * _RESTYLED_SHARE
                yield styles.restyled(sentence, random) if is_restyled else sentence


def articles_of(knowledge: Knowledge, ranks: Sequence[int]) -> Iterator[Article]:
    passages = knowledge.reader.passages(ranks)
    ends = [break_before(p.text, 0, min(len(p.text), ARTICLE_CHARACTERS)) for p in passages]
    links = [
        [link for link in p.links if link[1] <= end] for p, end in zip(passages, ends, strict=True)
    ]
    numbers = {link[2] for its in links for link in its} | {p.concept for p in passages}
    types, titles = {RED_LINK: UNTYPED}, {}
    for number, kind, title in knowledge.reader.types(
        sorted(numbers - {RED_LINK}), passages[0].wiki
    ):
        types[number], titles[number] = TYPES.index(kind) if kind in TYPES else UNTYPED, title
    for passage, end, its in zip(passages, ends, links, strict=True):
        text = clean(passage.text[:end], passage.language, knowledge, raw=True)
        subject = Target(titles[passage.concept], types[passage.concept])
        targets = [(*text.cleaned((a, b)), Target(title, types[to])) for a, b, to, title in its]
        yield Article(text.text, passage.language, subject, targets)


@dataclass(frozen=True)
class _Frames:
    language: str
    sentences: int

    def texts(self, knowledge: Knowledge, usage: Usage, random: Random) -> Iterator[Marked]:
        names = sample_names(knowledge, self.language, random)
        writer = Writer(self.language, frames_of(self.language) or {}, names, random)
        # A few names would be learned by heart.
        is_small = len(set(names.get("known_person", ()))) < SMALL_WIKI
        share, strangers = (0.6, 0.9) if is_small else (_UNKNOWN_SHARE / 2, _STRANGER_SHARE)
        # Where nouns have capitals, there is too little else to tell names by.
        restyled = 0 if self.language in CAPITALISE_NOUNS else _RESTYLED_SHARE
        for _ in range(self.sentences):
            text = styles.with_unknown_names(writer.sentence(), share, strangers, random)
            yield styles.restyled(text, random) if random.random() < restyled else text
