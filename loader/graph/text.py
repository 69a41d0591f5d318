"""Hand a language's text out to the workers, and add up what they find."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection

from wikiweave.cypher.layout import STOP_WORD_SHARE
from wikiweave.language.folding import fold, name_key
from wikiweave.language.phrases import PhraseTable
from wikiweave.loader.graph.pairs import Numbers, Pairs, owners_of, save_array, tally, values_of
from wikiweave.loader.graph.reading import Assignment, Phrases, RowGroup, read_pages, spelling
from wikiweave.loader.graph.scratch import column, count, insert, ranges
from wikiweave.loader.graph.tokens import tokenize_batch
from wikiweave.tasks import Progress, ordered_map

_NAMES_A_TASK = 50_000
_BYTES_A_TASK = 8 << 20
_MOST_TASKS = 1_000  # each leaves files that every range of concepts has to open


@dataclass(frozen=True)
class WordCounts:
    """A language's words, and where the workers spilled those of each concept."""

    language: str
    folder: Path
    spills: int
    articles: int

    def frequencies(self) -> Numbers:
        """The words that several articles have, sorted, and in how many each is."""
        frequencies: Numbers = np.load(self.folder / "vocabulary.npy")
        return frequencies

    def is_stop_word(self, frequencies: Numbers) -> Numbers:
        return frequencies > max(STOP_WORD_SHARE * self.articles, 1)


def _tokenize_names(db: DuckDBPyConnection, executor: Executor, progress: Progress) -> None:
    db.execute("CREATE TABLE name_tokens (name INTEGER, key TEXT, phrase TEXT)")
    query = """
        SELECT name, language, text, language IN (SELECT language FROM wikis) AS sought
        FROM names WHERE name >= ? AND name < ?
    """
    parts = ranges(count(db, "names"), _NAMES_A_TASK)
    batches = (db.sql(query, params=[part.start, part.stop]).to_arrow_table() for part in parts)
    for done, tokens in enumerate(ordered_map(executor, _tokenize, batches), 1):
        insert(db, "name_tokens", tokens)
        progress("Reading the names", done, len(parts))


def _tokenize(names: pa.Table) -> dict[str, pa.Array]:
    """Each name's `name_key`, for which a token is folded once, and the phrase that is sought."""
    texts = names["text"].to_pylist()
    distinct, indices, starts = tokenize_batch("\n".join(texts))
    firsts = starts.searchsorted(np.cumsum([0] + [len(text) + 1 for text in texts]))

    def joined(tokens: list[str]) -> pa.Array:
        lists = pa.ListArray.from_arrays(firsts, pa.array(tokens, pa.string()).take(indices))
        return pc.binary_join(lists, " ")

    def replaced(values: pa.Array, rows: Numbers, new: Iterable[str]) -> pa.Array:
        return pc.replace_with_mask(values, pa.array(rows), pa.array(new, pa.string()))

    tokenless = np.diff(firsts) == 0
    keys = joined(list(map(fold, distinct)))
    keys = replaced(keys, tokenless, map(name_key, compress(texts, tokenless)))
    phrases = pc.if_else(names["sought"].combine_chunks(), joined(distinct), "")
    chinese = pc.equal(names["language"], "zh").to_numpy()
    spelled = (spelling(phrase, "zh") for phrase in phrases.filter(chinese).to_pylist())
    return {"name": names["name"], "key": keys, "phrase": replaced(phrases, chinese, spelled)}


def read_texts(
    scratch: Path, executor: Executor, db: DuckDBPyConnection, progress: Progress
) -> list[WordCounts]:
    """Create `name_tokens`, `unlinked_names`, `kept_windows` and `passage_texts`."""
    _tokenize_names(db, executor, progress)
    db.execute("""
        CREATE TABLE unlinked_names (name INTEGER, unlinked BIGINT);
        CREATE TABLE kept_windows (language TEXT, source INTEGER, target INTEGER, words INTEGER[]);
        CREATE TABLE passage_texts (rank INTEGER, cut INTEGER, text TEXT)
    """)
    languages = column(db, "SELECT DISTINCT language FROM wikis ORDER BY language")
    return [
        _read_language(db, language, scratch / f"language-{number}", executor, progress)
        for number, language in enumerate(languages)
    ]


def _read_language(
    db: DuckDBPyConnection, language: str, folder: Path, executor: Executor, progress: Progress
) -> WordCounts:
    folder.mkdir()
    first_name, phrase_of = _index_phrases(db, language, folder)
    in_text, linked = np.zeros((2, len(phrase_of)), np.int32)
    articles, kept = 0, []
    db.execute("CREATE OR REPLACE TABLE word_counts (word INTEGER, count INTEGER)")
    shares = list(_share_out(db, language))
    tasks = (
        _assignment(db, number, language, folder, first_name, *share)
        for number, share in enumerate(shares)
    )
    for done, findings in enumerate(ordered_map(executor, read_pages, tasks), 1):
        progress(f"Reading the text ({language})", done, len(shares))
        if not findings.words:
            continue
        articles += findings.articles
        kept += findings.kept
        for total, parts in ((in_text, findings.phrases), (linked, findings.linked)):
            numbers, counts = tally(np.concatenate(parts))
            total[numbers] += counts
        words, counts = tally(np.concatenate(findings.words))
        insert(db, "word_counts", {"word": words, "count": counts})
        if findings.passages:
            ranks, cuts, texts = zip(*findings.passages, strict=True)
            insert(db, "passage_texts", {"rank": ranks, "cut": cuts, "text": texts})

    # Links are counted on all pages, so only the pages that do not link need an estimate.
    query = "SELECT coalesce(max(weight), 1) FROM searched WHERE language = ?"
    unlinked = np.rint((in_text[phrase_of] - linked) * column(db, query, language)[0])
    names = np.flatnonzero(unlinked)
    insert(db, "unlinked_names", {"name": first_name + names, "unlinked": unlinked[names]})

    query = "SELECT word, sum(count)::INTEGER n FROM word_counts GROUP BY word HAVING n > 1"
    words, counts = db.execute(f"{query} ORDER BY word").fetchnumpy().values()
    save_array(folder / "vocabulary.npy", np.stack((words, counts)))
    vocabulary = WordCounts(language, folder, len(shares), articles)
    if kept:
        ends, windows = map(np.concatenate, zip(*kept, strict=True))
        _keep_windows(db, language, ends, windows, words[vocabulary.is_stop_word(counts)])
    return vocabulary


def _index_phrases(db: DuckDBPyConnection, language: str, folder: Path) -> tuple[int, Numbers]:
    """The number of the language's first name, and each name's phrase."""
    first = int(column(db, "SELECT count(*) FROM names WHERE language < ?", language)[0])
    stop = int(column(db, "SELECT count(*) FROM names WHERE language <= ?", language)[0])
    rows = f"FROM name_tokens WHERE name >= {first} AND name < {stop}"
    query = f"SELECT first - {first} FROM ({rows}) JOIN (SELECT phrase, min(name) first {rows}"
    phrase_of = column(db, f"{query} GROUP BY phrase) USING (phrase) ORDER BY name")
    batches = db.sql(f"SELECT phrase {rows} ORDER BY name").to_arrow_reader()
    phrases = (phrase.split() for batch in batches for phrase in batch["phrase"].to_pylist())
    Phrases(PhraseTable.build(phrases), phrase_of).save(folder)
    return first, phrase_of


def _share_out(db: DuckDBPyConnection, language: str) -> Iterator[tuple[list[RowGroup], range]]:
    """Row groups that follow one another, and the pages in them."""
    query = "SELECT path, first FROM files WHERE content = 'pages' AND language = ? ORDER BY first"
    groups = []
    for path, page in db.execute(query, [language]).fetchall():
        metadata = pq.read_metadata(path)
        for number in range(metadata.num_row_groups):
            group = metadata.row_group(number)
            groups.append((RowGroup(path, number, page), group.num_rows, group.total_byte_size))
            page += group.num_rows
    enough = max(_BYTES_A_TASK, sum(size for *_, size in groups) // _MOST_TASKS)
    share: list[RowGroup] = []
    filled = end = 0
    for row_group, rows, size in groups:
        if share and (filled >= enough or row_group.first_page != end):
            yield share, range(share[0].first_page, end)
            share, filled = [], 0
        share.append(row_group)
        filled, end = filled + size, row_group.first_page + rows
    if share:
        yield share, range(share[0].first_page, end)


def _assignment(
    db: DuckDBPyConnection,
    number: int,
    language: str,
    folder: Path,
    first_name: int,
    row_groups: list[RowGroup],
    pages: range,
) -> Assignment:
    def rows(columns: str, table: str) -> pa.Table:
        where = f"page >= {pages.start} AND page < {pages.stop}"
        query = f"SELECT page, {columns} FROM {table} WHERE {where} ORDER BY page"
        return db.sql(query).to_arrow_table().combine_chunks()

    return Assignment(
        number,
        language,
        folder,
        row_groups,
        rows(
            "source, weight IS NOT NULL searched", "sources LEFT JOIN searched USING (page, source)"
        ),
        rows("start, stop, source, target, kept", "windows"),
        rows(f"name - {first_name} AS name", "linked_names"),
        rows("rank, kind = 'article' AS opening, low, start, stop, high", "passages"),
    )


def _keep_windows(
    db: DuckDBPyConnection, language: str, ends: Pairs, windows: Numbers, stop_words: Numbers
) -> None:
    counted = (windows >= 0) & ~np.isin(windows, stop_words, kind="table")
    offsets = np.concatenate(([0], np.cumsum(counted.sum(axis=1))))
    columns = {
        "language": pa.repeat(language, len(ends)),
        "source": owners_of(ends),
        "target": values_of(ends),
        "words": pa.ListArray.from_arrays(offsets, windows[counted]),
    }
    insert(db, "kept_windows", columns)
