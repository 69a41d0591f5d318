"""A worker's one pass over the text: words, windows around links, names and passages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wikiweave.cypher.layout import COUNT_BITS, MOST_COUNTED
from wikiweave.language.folding import simplify
from wikiweave.language.phrases import PhraseTable, token_hashes
from wikiweave.language.tokens import tokenize
from wikiweave.language.words import WINDOW, words
from wikiweave.loader.graph.pairs import (
    NO_PAIRS,
    Numbers,
    Pairs,
    owners_of,
    pair,
    spill,
    tally,
    values_of,
)

_BATCH = 1 << 21  # characters that are handled as one array
_SPACE = re.compile(r"\s")
_UP_TO_LAST_SPACE = re.compile(r".*(?=\s)", re.DOTALL)


class RowGroup(NamedTuple):
    path: str
    number: int
    first_page: int


class Phrases(NamedTuple):
    """A language's names, counted from 0. Names with the same tokens share the first's phrase."""

    table: PhraseTable
    of_name: Numbers

    def save(self, folder: Path) -> None:
        for number, array in enumerate((*self.table, self.of_name)):
            np.save(folder / f"phrases-{number}.npy", array)

    @classmethod
    def load(cls, folder: Path) -> "Phrases":
        hashes, phrases, of_name = (
            np.asarray(np.load(folder / f"phrases-{number}.npy", mmap_mode="r"))
            for number in range(3)
        )
        return cls(PhraseTable(hashes, phrases), of_name)


@dataclass(frozen=True)
class Assignment:
    """Pages of one language, and what is wanted of them. Each table is sorted by page."""

    number: int
    language: str
    folder: Path
    row_groups: list[RowGroup]
    pages: pa.Table  # page, source, searched
    windows: pa.Table  # page, start, stop, source, target, kept
    linked: pa.Table  # page, name
    passages: pa.Table  # page, rank, opening, low, start, stop, high


@dataclass
class Findings:
    """What is small enough to send back. Each list has an item for each batch."""

    articles: int = 0
    words: list[Numbers] = field(default_factory=list)  # once for each article that has it
    phrases: list[Numbers] = field(default_factory=list)  # once for each page that has it
    linked: list[Numbers] = field(default_factory=list)  # the names that such a page also links
    kept: list[tuple[Pairs, Numbers]] = field(default_factory=list)  # source and target; words
    passages: list[tuple[int, int, str]] = field(default_factory=list)  # rank, offset, text


def article_spill(folder: Path, assignment: int) -> Path:
    return folder / f"articles-{assignment}"


def window_spill(folder: Path, assignment: int) -> Path:
    return folder / f"windows-{assignment}"


def spelling(text: str, language: str) -> str:
    """Names are searched for exactly as written, but for the two Chinese scripts."""
    return simplify(text) if language == "zh" else text


def read_pages(task: Assignment) -> Findings:
    """Spill the words of articles and windows, each as `word << COUNT_BITS | count` by concept."""
    findings, phrases = Findings(), Phrases.load(task.folder)
    articles, windows = [NO_PAIRS], [NO_PAIRS]
    for pages, texts in _batches(task):
        numbers, sources = pages["page"].to_numpy(), pages["source"].to_numpy()
        links = _about(task.windows, numbers)
        scan = _scan(texts, task.language, links, pages["searched"].to_numpy())

        of_concept = sources[scan.word_rows] >= 0
        distinct, counts = tally(pair(scan.word_rows, scan.words)[of_concept])
        counted = values_of(distinct) << COUNT_BITS | np.minimum(counts, MOST_COUNTED)
        articles.append(pair(sources[owners_of(distinct)], counted))
        findings.words.append(values_of(distinct).astype(np.uint32))
        findings.articles += len(tally(owners_of(distinct))[0])

        targets, kept = links["target"].to_numpy(), links["kept"].to_numpy()
        around = pair(targets[:, None], scan.windows << COUNT_BITS | 1)
        windows.append(around[scan.windows >= 0])
        ends = pair(links["source"].to_numpy(), targets)
        findings.kept.append((ends[kept], scan.windows[kept].astype(np.int32)))

        matches = phrases.table.find(scan.tokens)
        found, _ = tally(pair(scan.token_rows[matches.firsts], matches.phrases))
        findings.phrases.append(values_of(found).astype(np.int32))
        linked = _about(task.linked, numbers)
        names = linked["name"].to_numpy()
        in_text = np.isin(pair(linked["row"].to_numpy(), phrases.of_name[names]), found)
        findings.linked.append(names[in_text])

        for passage in _about(task.passages, numbers).to_pylist():
            text = texts[passage["row"]]
            low, high = _cut(text, passage)
            findings.passages.append((passage["rank"], low, text[low:high]))
    spill(article_spill(task.folder, task.number), np.concatenate(articles))
    spill(window_spill(task.folder, task.number), np.concatenate(windows))
    return findings


def _batches(task: Assignment) -> Iterator[tuple[pa.Table, list[str]]]:
    """Rows of `task.pages` with their texts."""
    numbers = task.pages["page"].to_numpy()
    for group in task.row_groups:
        with pq.ParquetFile(group.path) as file:
            texts = file.read_row_group(group.number, ["text"], use_threads=False)["text"]
        low, high = numbers.searchsorted((group.first_page, group.first_page + len(texts)))
        batch: list[str] = []
        size = 0
        for row in range(low, high):
            batch.append(texts[numbers[row] - group.first_page].as_py() or "")
            size += len(batch[-1])
            if size > _BATCH or row == high - 1:
                yield task.pages[row + 1 - len(batch) : row + 1], batch
                batch, size = [], 0


def _about(table: pa.Table, pages: Numbers) -> pa.Table:
    """The rows about these pages, with each page's index among them as `row`."""
    column = table["page"].to_numpy()
    low, high = column.searchsorted((pages[0], pages[-1] + 1))
    return table[low:high].append_column("row", pa.array(pages.searchsorted(column[low:high])))


class _Scan(NamedTuple):
    words: Numbers
    word_rows: Numbers
    windows: Numbers  # a row for each link: its distinct words, padded with -1
    tokens: Numbers  # hashes, with a gap after each text
    token_rows: Numbers


def _scan(texts: list[str], language: str, links: pa.Table, searched: Numbers) -> _Scan:
    ids, starts, hashes = [], [], []
    for row, text in enumerate(texts):
        text = spelling(text, language)
        tokens = tokenize(text)
        found = words(text, tokens, language)
        ids.append(found.ids)
        starts.append(row << 32 | found.starts)
        hashes.append(token_hashes([*tokens.strings, ""] if searched[row] else []))
    all_ids, places = np.concatenate(ids), np.concatenate(starts)
    token_rows = np.repeat(np.arange(len(texts)), list(map(len, hashes)))
    windows = _windows(all_ids, places, links)
    return _Scan(all_ids, owners_of(places), windows, np.concatenate(hashes), token_rows)


def _windows(ids: Numbers, places: Pairs, links: pa.Table) -> Numbers:
    """`Words.around` for all links at once."""
    rows = links["row"].to_numpy()
    first, last = (places.searchsorted(pair(rows, links[x].to_numpy())) for x in ("start", "stop"))
    steps = np.arange(WINDOW)
    at = np.hstack((first[:, None] - 1 - steps, last[:, None] + steps))
    low, high = places.searchsorted(rows << 32), places.searchsorted(rows + 1 << 32)
    inside = (at >= low[:, None]) & (at < high[:, None])
    windows = np.full(at.shape, -1, np.int64)
    windows[inside] = ids[at[inside]]
    windows.sort()
    windows[:, 1:][windows[:, 1:] == windows[:, :-1]] = -1
    return windows


def _cut(text: str, passage: dict[str, int]) -> tuple[int, int]:
    """The passage's ends, moved inwards to a paragraph's end or white space where there is any."""
    low, start, stop, high = (passage[key] for key in ("low", "start", "stop", "high"))
    if low > 0 and (space := _SPACE.search(text, low - 1, start)):
        low = space.end()
    if high >= len(text):
        return low, len(text)
    if passage["opening"] and (paragraph := text.find("\n", stop, high)) >= 0:
        return low, paragraph
    shorter = _UP_TO_LAST_SPACE.match(text, stop, high + 1)
    return low, shorter.end() if shorter else high
