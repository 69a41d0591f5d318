"""From the graph's passages to a tagger for all its languages."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np

from wikiweave.cypher.layout import RED_LINK
from wikiweave.linker.arrays import Arrays
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.gazetteer import TYPES
from wikiweave.linker.mentions.cleaning import clean
from wikiweave.linker.mentions.excerpts import break_before
from wikiweave.linker.mentions.tagger.features import Usage
from wikiweave.linker.training.tagger import styles
from wikiweave.linker.training.tagger.anchors import Target
from wikiweave.linker.training.tagger.descent import Examples, fit
from wikiweave.linker.training.tagger.frames import Writer, frames_of, sample_names
from wikiweave.linker.training.tagger.labelling import Article, mark_names
from wikiweave.linker.training.tagger.marks import UNSURE, Marked, examples_of
from wikiweave.linker.training.tagger.usage import count_usage
from wikiweave.tasks import Progress, batched, ordered_map

MOST_ARTICLES = 2_400  # of all languages together
LEAST_ARTICLES = 200  # a smaller wiki's are read several times, each time in another style
ARTICLE_CHARACTERS = 2_200
FRAMED_SENTENCES = 14_000  # in each language that has frames
_BATCH = 100
_RESTYLED_SHARE = 0.25
_NAMES_ONLY_SHARE = 0.08
_UNKNOWN_SHARE = 0.2

Task = Callable[[Knowledge, Usage], Examples]


def train_tagger(
    knowledge: Knowledge, executor: Executor, progress: Progress, seed: int = 0
) -> Arrays:
    usage, examples = prepare(knowledge, executor, progress, seed)
    network = fit(examples, np.random.default_rng(seed), progress)
    return network.to_arrays() | usage._asdict()


def prepare(
    knowledge: Knowledge, executor: Executor, progress: Progress, seed: int
) -> tuple[Usage, Examples]:
    progress("Reading names for the tagger", 0, None)
    _ = knowledge.gazetteer  # derived here, before the workers ask for it
    languages = list(filter(knowledge.has_text, knowledge.languages()))
    tasks: list[Task] = []
    counted = []
    for language in languages:
        ranks = knowledge.reader.passage_ranks("article", language)
        Random(seed).shuffle(ranks)
        taught, others = (
            ranks[: MOST_ARTICLES // len(languages)],
            ranks[MOST_ARTICLES // len(languages) :],
        )
        # Words are counted in other text than the tagger learns from, where there is any.
        others += knowledge.reader.passage_ranks("namesake", language)[: 12_000 // len(languages)]
        counted.append((language, others if len(others) > len(taught) else ranks))
        rounds = min(-(-LEAST_ARTICLES // max(len(taught), 1)), 8)
        tasks += [
            _Articles(batch, f"{seed} {n} {batch[0]}")
            for n in range(rounds)
            for batch in batched(taught, _BATCH)
        ]
    size = min(FRAMED_SENTENCES, max(2_000, knowledge.build.counts.get("Name", 0) // 4))
    tasks += [
        _Framed(language, size, seed) for language in knowledge.languages() if frames_of(language)
    ]
    usage = count_usage(knowledge, counted, executor)
    parts = []
    for part in ordered_map(executor, partial(_run, knowledge, usage), tasks):
        parts.append(part)
        progress("Marking names for the tagger", len(parts), len(tasks))
    return usage, Examples(*map(np.concatenate, zip(*parts, strict=True)))


def _run(knowledge: Knowledge, usage: Usage, task: Task) -> Examples:
    return task(knowledge, usage)


@dataclass(frozen=True)
class _Articles:
    ranks: Sequence[int]
    seed: str

    def __call__(self, knowledge: Knowledge, usage: Usage) -> Examples:
        random = Random(self.seed)
        marked = mark_names(list(articles_of(knowledge, self.ranks)), knowledge, usage)
        return examples_of(
            [text for each in marked for text in _styled(each, random)], knowledge, usage
        )


def articles_of(knowledge: Knowledge, ranks: Sequence[int]) -> Iterator[Article]:
    passages = knowledge.reader.passages(ranks)
    ends = [break_before(p.text, 0, min(len(p.text), ARTICLE_CHARACTERS)) for p in passages]
    links = [
        [link for link in p.links if link[1] <= end] for p, end in zip(passages, ends, strict=True)
    ]
    numbers = {link[2] for its in links for link in its} | {p.concept for p in passages}
    described = knowledge.reader.types(sorted(numbers - {RED_LINK}), passages[0].wiki)
    types = {
        number: TYPES.index(kind if kind in TYPES else "other") for number, kind, _ in described
    }
    titles = {number: title for number, _, title in described}
    for passage, end, its in zip(passages, ends, links, strict=True):
        text = clean(passage.text[:end], passage.language, knowledge, raw=True)
        subject = Target(titles[passage.concept], types[passage.concept])
        targets = [
            (*text.cleaned((a, b)), Target(title, types.get(to, UNSURE))) for a, b, to, title in its
        ]
        yield Article(text.text, passage.language, subject, targets)


def _styled(article: Marked, random: Random) -> Iterator[Marked]:
    """Runs of sentences as they are, and single ones in other styles."""
    article = styles.with_unknown_names(article, _UNKNOWN_SHARE, random)
    article = article._replace(names_only=random.random() < _NAMES_ONLY_SHARE)
    if random.random() < 0.5:
        yield article
        return
    for sentence in styles.sentences(article):
        yield (
            styles.restyled(sentence, random) if random.random() < 2 * _RESTYLED_SHARE else sentence
        )


@dataclass(frozen=True)
class _Framed:
    language: str
    size: int
    seed: int

    def __call__(self, knowledge: Knowledge, usage: Usage) -> Examples:
        random = Random(self.seed)
        names = sample_names(knowledge, self.language, self.seed)
        writer = Writer(self.language, frames_of(self.language) or {}, names, random)
        texts = []
        for _ in range(self.size):
            text = styles.with_unknown_names(writer.sentence(), _UNKNOWN_SHARE / 2, random)
            texts.append(
                styles.restyled(text, random)
                if random.random() < _RESTYLED_SHARE * (self.language == "en")
                else text
            )
        return examples_of(texts, knowledge, usage)
