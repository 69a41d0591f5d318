"""Write the concepts and their profiles, a range of numbers at a time."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection
from scipy import sparse

from wikiweave.cypher import layout
from wikiweave.cypher.layout import Header, Section, Statistic
from wikiweave.cypher.packing import (
    counts_of,
    entries_of,
    words_of,
)
from wikiweave.language.runs import run_starts
from wikiweave.language.words import WORD_BITS
from wikiweave.loader.graph.pairs import (
    COST_BITS,
    MOST_OWNERS,
    Lists,
    Numbers,
    Pairs,
    cheapest,
    gather,
    owners_of,
    pack_each,
    pair,
    save_array,
    values_of,
)
from wikiweave.loader.graph.reading import article_spill, window_spill
from wikiweave.loader.graph.scratch import column, count, ranges
from wikiweave.loader.graph.text import WordCounts
from wikiweave.tasks import Progress, ordered_map

# A cost is a rank above a word or category number, which breaks ties.
_WORST_RANK = (1 << COST_BITS - WORD_BITS) - 1
_SCORE_STEPS = 1 << 11  # tf-idf stays below 63 * log(2 ** 32)

# A whole wiki of a few concepts can have as many words as a partial one of many.
_FEWEST_PARTS, _SMALLEST_PART = 8, 2_048

_SECTIONS = {
    Section.IN_LINKS: ("in_links", "target", "source"),
    Section.OUT_LINKS: ("out_links", "source", "target"),
    Section.CATEGORIES: ("category_members", "concept", "number"),
    Section.LISTS: ("list_members", "concept", "number"),
    Section.PORTALS: ("portal_members", "concept", "number"),
}


@dataclass(frozen=True)
class _Part:
    """Some concepts. The owners of pairs count from the first of them."""

    numbers: range
    file: str
    rows: pa.Table
    titles: pa.Table
    sections: dict[Section, Pairs]
    namesakes: Numbers  # whose articles are kept whole
    vocabularies: Sequence[WordCounts]
    scratch: Path
    destination: Path  # the folder of all nodes
    concepts: int  # in the whole graph


class _Written(NamedTuple):
    degrees: Numbers  # incoming and outgoing
    whole_articles: list[Pairs]  # by language


def write_concepts(
    vocabularies: Sequence[WordCounts],
    scratch: Path,
    destination: Path,
    executor: Executor,
    db: DuckDBPyConnection,
    progress: Progress,
) -> dict[str, Numbers]:
    """Returns the statistics that come of it, by name."""
    for label in ("Concept", "ConceptProfile"):
        (destination / label).mkdir(parents=True)
    concepts = count(db, "concepts")
    size = min(max(concepts // _FEWEST_PARTS + 1, _SMALLEST_PART), MOST_OWNERS)
    parts = ranges(concepts, size)
    sizes = _category_sizes(db, parts, scratch)

    query = """
        SELECT DISTINCT target FROM nearby_links JOIN passages USING (rank, start)
        WHERE passages.kind = 'namesake'
    """
    namesakes = column(db, query)

    def part(numbers: range) -> _Part:
        within = f"WHERE number >= {numbers.start} AND number < {numbers.stop}"
        rows = db.sql(f"FROM concept_rows {within} ORDER BY number").to_arrow_table()
        query = f"SELECT number, title FROM concept_titles {within}"
        titles = db.sql(f"{query} ORDER BY number, source, precedence").to_arrow_table()
        sections = {section: _section(db, section, numbers) for section in _SECTIONS}
        file = f"{numbers.start // size:05}.parquet"
        shared = namesakes, vocabularies, scratch, destination, concepts
        return _Part(numbers, file, rows, titles, sections, *shared)

    degrees, articles = [], []
    for done, written in enumerate(ordered_map(executor, _write_part, map(part, parts)), 1):
        degrees.append(written.degrees)
        articles.append(written.whole_articles)
        progress("Describing concepts", done, len(parts))
    incoming, outgoing = np.hstack(degrees)
    return {
        Statistic.DEGREES: incoming,
        Statistic.OUT_DEGREES: outgoing,
        Statistic.CATEGORY_SIZES: sizes,
        **{
            Statistic.whole_articles(vocabulary.language): _by_owner(np.concatenate(pairs))
            for vocabulary, pairs in zip(vocabularies, zip(*articles, strict=True), strict=True)
        },
    }


def _by_owner(pairs: Pairs) -> Numbers:
    starts = run_starts(owners_of(pairs))
    owners = owners_of(pairs[starts])
    return np.concatenate(([len(owners)], owners, starts, [len(pairs)], values_of(pairs)))


def _section(db: DuckDBPyConnection, section: Section, numbers: range) -> Pairs:
    table, owner, value = _SECTIONS[section]
    query = f"""
        SELECT ({owner} - {numbers.start})::BIGINT << 32 | {value} FROM {table}
        WHERE {owner} >= {numbers.start} AND {owner} < {numbers.stop}
    """
    return np.sort(column(db, query))


def _category_sizes(db: DuckDBPyConnection, parts: list[range], scratch: Path) -> Numbers:
    """How many concepts have each category as an ancestor. Leaves the workers what they need."""
    categories = count(db, "groups WHERE kind = 'category'")
    steps = column(db, "SELECT child::BIGINT << 32 | parent FROM subcategories")
    parents = _matrix(steps, categories, categories) + sparse.eye_array(categories, dtype=bool)
    sizes = np.zeros(categories, np.int64)
    for numbers in parts:
        ancestors = _ancestors(_section(db, Section.CATEGORIES, numbers), parents)
        sizes += np.bincount(ancestors.indices, minlength=categories)
    sparse.save_npz(scratch / "parents.npz", parents, compressed=False)
    save_array(scratch / "sizes.npy", sizes)
    return sizes


def _matrix(pairs: Pairs, rows: int, columns: int) -> sparse.csr_array:
    cells = np.ones(len(pairs), bool), (owners_of(pairs), values_of(pairs))
    return sparse.csr_array(cells, shape=(rows, columns))


def _ancestors(categories: Pairs, parents: sparse.csr_array) -> sparse.csr_array:
    """Each category counts as its own parent, so every step keeps what was reached before."""
    reached = _matrix(categories, MOST_OWNERS, parents.shape[0])
    for _ in range(layout.ANCESTOR_STEPS):
        reached = reached @ parents
    return reached


def _write_part(part: _Part) -> _Written:
    rows, total = part.rows, len(part.numbers)
    pairs = part.sections | {Section.ANCESTORS: _smallest_ancestors(part)}
    sections = [Lists.of(pairs[section], total) for section in Section]
    header = {
        Header.IN_DEGREE: sections[Section.IN_LINKS].lengths,
        Header.OUT_DEGREE: sections[Section.OUT_LINKS].lengths,
        Header.ARTICLES: rows["articles"].to_numpy(),
        Header.REFERRERS: rows["referrers"].to_numpy(),
    }
    sections = [section.head(layout.SECTION_SIZE) for section in sections]
    numbers = [header[item] for item in Header] + [section.lengths for section in sections]
    front = Lists(np.full(total, len(numbers)), np.column_stack(numbers).ravel())

    firsts = (
        part.titles["number"].to_numpy().searchsorted(part.numbers.start + np.arange(total + 1))
    )
    titles = pa.ListArray.from_arrays(firsts, part.titles["title"].combine_chunks())
    columns = {name: rows[name] for name in rows.column_names} | {
        "titles:string[]": pc.binary_join(titles, layout.ARRAY_DELIMITER),
        "degree": header[Header.IN_DEGREE],
        "profile": pa.array(pack_each([front, *sections]), pa.string()),
    }
    words, whole_articles = {}, []
    for vocabulary in part.vocabularies:
        words[f"words_{vocabulary.language}"], whole = _words(vocabulary, part)
        whole_articles.append(whole)
    for label, first, more in (("Concept", 0, {}), ("ConceptProfile", part.concepts, words)):
        table = {name: columns[name] for name in layout.NODES[label]} | more
        pq.write_table(
            pa.table({":ID": pc.add(rows["number"], first)} | table),
            part.destination / label / part.file,
            use_dictionary=["type"],
            write_statistics=False,
        )
    degrees = np.stack((header[Header.IN_DEGREE], header[Header.OUT_DEGREE]))
    return _Written(degrees, whole_articles)


def _smallest_ancestors(part: _Part) -> Pairs:
    parents = sparse.load_npz(part.scratch / "parents.npz")
    reached = _ancestors(part.sections[Section.CATEGORIES], parents).tocoo()
    owners, categories = reached.row.astype(np.int64), reached.col
    sizes = np.minimum(np.load(part.scratch / "sizes.npy")[categories], _WORST_RANK)
    smallest = cheapest(owners, sizes << WORD_BITS | categories, layout.MOST_ANCESTORS)
    return np.sort(pair(owners, categories)[smallest])


def _words(vocabulary: WordCounts, part: _Part) -> tuple[pa.Array, Pairs]:
    """The property `words_LANGUAGE`, and the namesakes' whole articles by their own numbers."""
    numbers, lists = part.numbers, []
    for path, most in ((window_spill, layout.WINDOW_WORDS), (article_spill, layout.ARTICLE_WORDS)):
        paths = (path(vocabulary.folder, spill) for spill in range(vocabulary.spills))
        summed, costs = _weighed(gather(paths, numbers), vocabulary)
        lists.append(Lists.of(summed[cheapest(owners_of(summed), costs, most)], len(numbers)))
    windows, article = lists
    whole = summed[np.isin(owners_of(summed), part.namesakes - numbers.start)]
    packed = pack_each([Lists.of_one(article.lengths), article, windows])
    return (
        pa.array(packed, pa.string(), mask=article.lengths + windows.lengths == 0),
        pair(owners_of(whole) + numbers.start, values_of(whole)),
    )


def _weighed(counted: Pairs, vocabulary: WordCounts) -> tuple[Pairs, Numbers]:
    """Each concept's counts of a word added up, less stop words, and costs that fall by tf-idf."""
    starts = run_starts(words_of(counted))
    summed = entries_of(words_of(counted[starts]), np.add.reduceat(counts_of(counted), starts))
    words = words_of(values_of(summed))

    known, frequencies = vocabulary.frequencies()
    frequencies = np.append(frequencies, 1)  # the last is that of an unknown word
    at = pc.index_in(words.astype(known.dtype), pa.array(known)).fill_null(-1).to_numpy()
    idf = np.log(max(vocabulary.articles, 1) / frequencies)
    tf_idf = counts_of(summed) * (idf * _SCORE_STEPS).astype(np.int64)[at]
    # The word breaks ties, so that no two costs of one concept are equal.
    costs = (_WORST_RANK - tf_idf) << WORD_BITS | words

    telling = ~vocabulary.is_stop_word(frequencies)[at]
    return summed[telling], costs[telling]
