"""Turn parsed wikis into the graph tables of `cypher.layout`."""

import hashlib
import shutil
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from importlib.metadata import version
from pathlib import Path

import numpy as np
from duckdb import DuckDBPyConnection
from pydantic import BaseModel

from wikiweave.cypher import layout
from wikiweave.cypher.layout import Source, Statistic
from wikiweave.cypher.packing import MOST_COUNTED
from wikiweave.cypher.tables import totals
from wikiweave.loader.graph.alignment import AlignmentReport, align
from wikiweave.loader.graph.checks import losses, refuse_swapped_lexicons
from wikiweave.loader.graph.concepts import write_concepts
from wikiweave.loader.graph.output import define_output, write_build, write_statistics, write_tables
from wikiweave.loader.graph.overlap import meanwhile
from wikiweave.loader.graph.pairs import Numbers
from wikiweave.loader.graph.scratch import (
    attach_lexicons,
    attach_wikis,
    column,
    default_memory,
    run,
    scratch_database,
)
from wikiweave.loader.graph.text import WordCounts, read_texts
from wikiweave.loader.graph.types import assign_types
from wikiweave.loader.lexicons import Lexicon
from wikiweave.loader.tables import WikiTables
from wikiweave.tasks import INLINE, Progress, local_cores, release_memory, silent

LONGEST_CHAIN = 16
"""A longer chain of redirects counts as a loop."""

LONGEST_NAME = 255
"""In bytes, as for a title."""

SAMPLES = {
    "article_passages": 5_000,
    "featured_passages": 300,
    "namesake_passages": 20_000,
    "red_passages": 5_000,
    "passages_a_meaning": 12,
    "shortest_opening": 5_600,
    "longest_opening": 7_000,
    "margin": 600,
    "searched_pages": 500_000,
}
"""The most that is taken from each language's text; lengths are in characters."""

_ROOMY = 10
"""With memory for this many times the parsed tables, a build spends some of it on speed."""


class BuildReport(BaseModel):
    build: layout.Build
    skipped: dict[str, int]  # by reason, over all wikis
    alignment: AlignmentReport
    warnings: list[str]


def build_graph(
    wikis: Sequence[WikiTables],
    lexicons: Sequence[Lexicon],
    folder: Path,
    *,
    memory: int | None = None,
    executor: Executor = INLINE,
    progress: Progress = silent,
) -> BuildReport:
    """Write `nodes/` and `relationships/` into `folder`, in place of any that are there.

    Of `memory`, in bytes and by default most of the machine's, DuckDB gets half. The rest is for
    the workers and the arrays of this process.
    """
    wikis = sorted(wikis, key=lambda wiki: wiki.info.wiki)
    scratch = folder / "scratch"
    for stale in (scratch, folder / "nodes", folder / "relationships"):
        shutil.rmtree(stale, ignore_errors=True)
    scratch.mkdir(parents=True)
    memory, cores = memory or default_memory(), local_cores(executor)
    parsed = sum(path.stat().st_size for wiki in wikis for path in wiki.folder.glob("*/*.parquet"))
    roomy = _ROOMY * parsed <= memory
    overlapping = roomy and cores > 1
    try:
        with scratch_database(scratch, memory, cores, stored=not roomy) as db:
            attach_wikis(db, wikis)
            attach_lexicons(db, lexicons)
            alignment = _derive(db, progress)

            progress("Typing concepts", 0, None)
            read = partial(read_texts, scratch, executor)
            with meanwhile(read, db, progress, overlapping=overlapping) as result:
                assign_types(db)
                vocabularies = result()
            run(db, "passages")
            define_output(db)

            progress("Writing the graph's tables", 0, 1)
            describe = partial(write_concepts, vocabularies, scratch, folder / "nodes", executor)
            with meanwhile(describe, db, progress, overlapping=overlapping) as described:
                counts = write_tables(db, folder)
                statistics = described() | _statistics(db, vocabularies)
            counts["Statistic"] = write_statistics(db, folder, statistics, counts)
            linking = np.count_nonzero(statistics[Statistic.OUT_DEGREES])
            build = _describe(db, wikis, lexicons, counts, int(linking))
            build.totals = totals(folder)
            write_build(db, folder, build)
            progress("Writing the graph's tables", 1, 1)
            skipped, warnings = losses(db)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        release_memory()  # the import and the training come next
    return BuildReport(build=build, skipped=skipped, alignment=alignment, warnings=warnings)


def build_id(wikis: Sequence[WikiTables], lexicons: Sequence[Lexicon]) -> str:
    """The same for the same input, in any order, and the same release."""
    inputs = [f"{i.wiki} {i.partial} {i.fingerprint}" for i in (wiki.info for wiki in wikis)]
    for lexicon in lexicons:
        with lexicon.path.open("rb") as file:
            inputs.append(f"{lexicon.pair} {hashlib.file_digest(file, 'sha256').hexdigest()}")
    lines = [f"{layout.GRAPH_FORMAT} {version('wikiweave')}", *sorted(inputs)]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def _derive(db: DuckDBPyConnection, progress: Progress) -> AlignmentReport:
    """All that needs no text."""
    progress("Resolving links", 0, 3)
    run(db, "pages")
    progress("Resolving links", 1, 3)
    run(db, "titles", longest_chain=LONGEST_CHAIN)
    refuse_swapped_lexicons(db)
    progress("Resolving links", 2, 3)
    run(db, "links", longest_name=LONGEST_NAME)
    progress("Resolving links", 3, 3)

    progress("Forming concepts", 0, 2)
    alignment = align(db)
    progress("Forming concepts", 1, 2)
    run(db, "concepts", red_link=layout.RED_LINK)
    run(db, "facts")
    run(db, "groups", delimiter=layout.ARRAY_DELIMITER)
    progress("Forming concepts", 2, 2)

    progress("Counting names", 0, 2)
    titling = Source.TITLE | Source.REDIRECT | Source.LANGLINK | Source.LEXICON
    run(db, "names", titling=titling.value, **{str(s.name).lower(): s.value for s in Source})
    progress("Counting names", 1, 2)
    run(db, "samples", most_counted=MOST_COUNTED, **SAMPLES)
    progress("Counting names", 2, 2)
    return alignment


def _statistics(db: DuckDBPyConnection, vocabularies: Sequence[WordCounts]) -> dict[str, Numbers]:
    sizes = "SELECT size FROM groups WHERE kind = ? ORDER BY number"
    return {
        Statistic.LIST_SIZES: column(db, sizes, "list"),
        Statistic.PORTAL_SIZES: column(db, sizes, "portal"),
        **{
            Statistic.vocabulary(v.language): np.concatenate(([v.articles], *v.frequencies()))
            for v in vocabularies
        },
    }


def _describe(
    db: DuckDBPyConnection,
    wikis: Sequence[WikiTables],
    lexicons: Sequence[Lexicon],
    counts: dict[str, int],
    linking_concepts: int,
) -> layout.Build:
    query = "SELECT kind, count(*) FROM page_index WHERE wiki = ? GROUP BY ALL ORDER BY ALL"
    loaded = [
        layout.Wiki(**info.model_dump(), counts=dict(db.execute(query, [info.wiki]).fetchall()))
        for info in (wiki.info for wiki in wikis)
    ]
    names = db.execute("SELECT language, count(*) FROM names GROUP BY ALL ORDER BY ALL").fetchall()
    return layout.Build(
        id=build_id(wikis, lexicons),
        wikis=loaded,
        lexicons=sorted({lexicon.pair for lexicon in lexicons}),
        names=dict(names),
        counts=counts,
        linking_concepts=linking_concepts,
    )
