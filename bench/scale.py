"""The corpus against a wiki ten times its size: `python -m bench.scale DATA WORK`.

DATA holds `corpus/` and `gold/`. The homes stay in WORK, and so do the generated dumps, which the
next run reuses. `--only` picks among small, large, hub and strain, which needs the home of large.
"""

import shutil
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer

import wikiweave
from bench.grow import grow, write_stubs
from bench.measure import WIKIWEAVE, measure, median_of, row, using_home
from wikiweave.cypher.server.store import folder_size
from wikiweave.linker.knowledge.indexing import derive_name_index
from wikiweave.loader.graph.build import build_graph
from wikiweave.loader.tables import WikiTables

HUB, STUBS = "Poland", 1_000_000
_COUNTED = ("Article", "Concept", "Name", "LINKS_TO")


def small(data: Path, work: Path, memory: str) -> None:
    _load_and_link(data, work / "copies-1", sorted(_grown(data, work).glob("*-0.xml.bz2")), memory)


def large(data: Path, work: Path, memory: str) -> None:
    _load_and_link(data, work / "copies-10", [_grown(data, work)], memory)


def _grown(data: Path, work: Path) -> Path:
    if not (grown := work / "grown").exists():
        shutil.rmtree(draft := work / "draft", ignore_errors=True)
        grow(draft, sorted(data.glob("corpus/enwiki-*")))
        draft.rename(grown)
    return grown


def _load_and_link(data: Path, home: Path, dumps: list[Path], memory: str) -> None:
    """One command loads and trains, so that what the build leaves in memory counts."""
    shutil.rmtree(home, ignore_errors=True)
    with using_home(home):
        start = time.time()
        load = measure(*WIKIWEAVE, "load", "--partial", "--memory", memory, *dumps)
        answering = (home / "neo4j" / "server.json").stat().st_mtime - start
        link = median_of(3, *WIKIWEAVE, "link", data / "gold/wiki-en-dev.jsonl.xz", server=home)
        with wikiweave.connect() as weave:
            counts = weave.graph.build().counts
    row(*_COUNTED, "Until Neo4j answers", "Load with training", "Link", "Disk")
    row(*["--:"] * (len(_COUNTED) + 4))
    row(
        *(f"{counts[name]:,}" for name in _COUNTED),
        f"{answering:.1f} s",
        *(f"{step.seconds:.1f} s, {step.memory >> 20:,} MB" for step in (load, link)),
        f"{folder_size(home) >> 20:,} MB",
    )


def hub(data: Path, work: Path, memory: str) -> None:
    """Each call on a concept with a million incoming links, and on one with a hundred."""
    dump, stubs = data / "corpus" / "enwiki-2-modern.xml.xz", work / "enwiki-stubs.xml"
    with using_home(home := work / "hub"):
        if not home.exists():
            write_stubs(stubs, dump, HUB, STUBS)
            seconds, peak, _ = measure(
                *WIKIWEAVE, "load", "--partial", "--memory", memory, dump, stubs
            )
            print(f"Loaded and trained in {seconds:.0f} s and {peak >> 20:,} MB.")
        with wikiweave.connect() as weave:
            calls = {
                "link": lambda name: weave.link(f"She left {name} for Italy.", explain=True),
                "link, with aliases": lambda name: weave.link(
                    name, include={"aliases", "abstract"}
                ),
                "search": weave.search,
                "concept": weave.concept,
                "neighbours": weave.neighbours,
                "relatedness": lambda name: weave.relatedness(name, "Albert Einstein"),
                "paths": lambda name: weave.paths("Albert Einstein", name),
                "link, saved": lambda name: weave.link(f"She left {name}.", save=True),
            }
            names = ("United States", HUB)
            row(
                "Milliseconds, first and median",
                *(f"{weave.concept(n).degree:,} links" for n in names),
            )
            row("---", "--:", "--:")
            for work_done, call in calls.items():
                call("Spain")  # Neo4j plans each query once
                cells = []
                for name in names:
                    times = []
                    for _ in range(9):
                        start = time.perf_counter()
                        call(name)
                        times.append(1000 * (time.perf_counter() - start))
                    cells.append(f"{times[0]:.0f}, {median(times):.0f}")
                row(work_done, *cells)


def strain(data: Path, work: Path, memory: str) -> None:
    """The two stages that need the most memory, as hard pressed as at English size."""
    home = work / "copies-10"
    for stage in (build_in_little_memory, index_many_names):
        call = f"from bench.scale import *; {stage.__name__}(Path({str(home)!r}))"
        seconds, peak, _ = measure(sys.executable, "-c", call)
        row(stage.__doc__, f"{seconds:.0f} s, {peak >> 20:,} MB")


def build_in_little_memory(home: Path) -> None:
    """A tenth of English Wikipedia's links, built in a tenth of a 16 GB machine's default memory"""
    tables = [WikiTables(folder.parent) for folder in home.glob("wikis/*/wiki.json")]
    with TemporaryDirectory(dir=home) as folder:
        build_graph(tables, [], Path(folder), memory=int(0.8 * 16 * 2**30 / 10))


def index_many_names(home: Path) -> None:
    """The index of 70 million names, each of this graph's with eleven endings"""
    with using_home(home), wikiweave.connect() as weave:
        derive_name_index(
            [[key + ending for key in keys], *counts]
            for keys, *counts in weave.knowledge().reader.name_pages()
            for ending in "abcdefghijk"
        )


def main(data: Path, work: Path, memory: str = "4GB", only: list[str] | None = None) -> None:
    work.mkdir(parents=True, exist_ok=True)
    for job in (small, large, hub, strain):
        if not only or job.__name__ in only:
            job(data, work, memory)


if __name__ == "__main__":
    typer.run(main)
