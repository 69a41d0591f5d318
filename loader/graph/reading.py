"""A worker's one pass over the text: words, windows around links, names and passages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from wikiweave.cypher.packing import (
    entries_of,
)
from wikiweave.language.folding import simplify
from wikiweave.language.phrases import PhraseTable, token_hashes
from wikiweave.language.runs import run_starts
from wikiweave.language.tokens import tokenize
from wikiweave.language.words import WINDOW, words
from wikiweave.loader.graph.pairs import (
    NO_PAIRS,
    Numbers,
    Pairs,
    owners_of,
    pair,
    save_array,
    spill,
    tally,
    values_of,
)
from wikiweave.loader.graph.tokens import batch_word_ids, tokenize_batch

_BATCH = 1 << 20  # characters in one array; larger ones get fresh pages from the system each time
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
        arrays: list[Numbers] = [*self.table, self.of_name]
        for number, array in enumerate(arrays):
            save_array(folder / f"phrases-{number}.npy", array)

    @classmethod
    def load(cls, folder: Path) -> "Phrases":
        *table, of_name = (
            np.asarray(np.load(folder / f"phrases-{number}.npy", mmap_mode="r"))
            for number in range(len(PhraseTable._fields) + 1)
        )
        return cls(PhraseTable(*table), of_name)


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
    """Spill the words of articles and windows, as packed entries by concept."""
    findings, phrases = Findings(), Phrases.load(task.folder)
    articles, windows = [NO_PAIRS], [NO_PAIRS]
    for pages, texts in _batches(task):
        numbers = pages["page"].to_numpy()
        scan = _scan(texts, task.language, pages["searched"].to_numpy())
        articles.append(_count_words(scan, pages["source"].to_numpy(), findings))
        windows.append(_count_windows(scan, _about(task.windows, numbers), findings))
        _find_names(scan, phrases, _about(task.linked, numbers), findings)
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
    batch: list[str] = []
    size = 0
    for group in task.row_groups:
        with pq.ParquetFile(group.path) as file:
            texts = file.read_row_group(group.number, ["text"], use_threads=False)["text"]
        low, high = numbers.searchsorted((group.first_page, group.first_page + len(texts)))
        for row in range(low, high):
            batch.append(texts[numbers[row] - group.first_page].as_py() or "")
            size += len(batch[-1])
            if size > _BATCH or row == len(numbers) - 1:
                yield task.pages[row + 1 - len(batch) : row + 1], batch
                batch, size = [], 0


def _about(table: pa.Table, pages: Numbers) -> pa.Table:
    """The rows about these pages, with each page's index among them as `row`."""
    column = table["page"].to_numpy()
    low, high = column.searchsorted((pages[0], pages[-1] + 1))
    return table[low:high].append_column("row", pa.array(pages.searchsorted(column[low:high])))


class _Scan(NamedTuple):
    """A batch of texts. A place is a text's row and an offset in it, as a pair."""

    words: Numbers
    word_places: Pairs
    tokens: Numbers  # hashes, of the texts that are searched
    token_rows: Numbers


def _scan(texts: list[str], language: str, searched: Numbers) -> _Scan:
    texts = [spelling(text, language) for text in texts]
    distinct, indices, starts = tokenize_batch("\n".join(texts))
    hashes = token_hashes(distinct)
    offsets = np.cumsum([0] + [len(text) + 1 for text in texts])
    rows = np.repeat(np.arange(len(texts)), np.diff(starts.searchsorted(offsets)))
    if language == "zh":  # its words are not its tokens
        tagged = [words(text, tokenize(text), language) for text in texts]
        ids = np.concatenate([found.ids for found in tagged])
        places = np.concatenate([row << 32 | found.starts for row, found in enumerate(tagged)])
    else:
        ids = batch_word_ids(distinct, hashes, language)[indices]
        places = pair(rows, starts - offsets[rows])
    chosen = searched[rows]
    return _Scan(ids, places, hashes[indices[chosen]], rows[chosen])


def _count_words(scan: _Scan, sources: Numbers, findings: Findings) -> Pairs:
    rows = owners_of(scan.word_places)
    distinct, counts = tally(pair(rows, scan.words)[sources[rows] >= 0])
    rows, ids = owners_of(distinct), values_of(distinct)
    findings.words.append(ids.astype(np.int32))
    findings.articles += len(run_starts(rows))
    return pair(sources[rows], entries_of(ids, counts))


def _count_windows(scan: _Scan, links: pa.Table, findings: Findings) -> Pairs:
    """The window around each link: a row of distinct words, padded with -1."""
    rows, starts, stops, sources, targets, kept = (
        links[name].to_numpy() for name in ("row", "start", "stop", "source", "target", "kept")
    )
    first, last, low, high = (
        scan.word_places.searchsorted(places)[:, None]
        for places in (pair(rows, starts), pair(rows, stops), rows << 32, (rows + 1) << 32)
    )
    at = np.hstack((first - 1 - np.arange(WINDOW), last + np.arange(WINDOW)))
    inside = (at >= low) & (at < high)
    windows = np.full(at.shape, -1, np.int64)
    windows[inside] = scan.words[at[inside]]
    windows.sort()
    windows[:, 1:][windows[:, 1:] == windows[:, :-1]] = -1
    findings.kept.append((pair(sources, targets)[kept], windows[kept].astype(np.int32)))
    return pair(targets[:, None], entries_of(windows, 1))[windows >= 0]


def _find_names(scan: _Scan, phrases: Phrases, linked: pa.Table, findings: Findings) -> None:
    firsts, lengths, numbers = phrases.table.find(scan.tokens)
    rows = scan.token_rows[firsts]
    found, _ = tally(pair(rows, numbers)[rows == scan.token_rows[firsts + lengths - 1]])
    findings.phrases.append(values_of(found).astype(np.int32))
    names = linked["name"].to_numpy()
    anchors = pair(linked["row"].to_numpy(), phrases.of_name[names])
    findings.linked.append(
        names[np.concatenate((found, [-1]))[found.searchsorted(anchors)] == anchors]
    )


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
