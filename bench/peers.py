"""wikiweave and its peers in turn, on the same input and cores: `python -m bench.peers DATA WORK`.

DATA holds `corpus/` and `gold/`. WORK keeps the peers' environments, the recompressed input and a
home from one run to the next. `--only` picks among extract, load and link.
"""

import bz2
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import typer
from xopen import xopen

import wikiweave
from bench.grow import FOOTER, read_dump
from bench.measure import WIKIWEAVE, Measurement, measure, median_of, row, server_of, using_home

PEERS = {"wikiextractor": "3.1.0", "wikipedia2vec": "2.0.0", "spacy": "3.8.*"}
CORES = sorted(os.sched_getaffinity(0))
_NAMES = """
MATCH (n:Wikiweave:Name {language: 'en'})
RETURN n.text, [(n)-[m:MEANS]->(c) | [c.name, m.count]]
"""


def programs(work: Path, peer: str) -> Path:
    """The `bin` of the peer's own environment."""
    environment = work / peer
    if not environment.exists():
        subprocess.run(["uv", "venv", "-q", "--python", sys.executable, environment], check=True)
    requirement = f"{peer}=={PEERS[peer]}"
    subprocess.run(["uv", "pip", "install", "-q", "-p", environment, requirement], check=True)
    return environment / "bin"


def one_stream(dumps: Sequence[Path], path: Path) -> Path:
    if not path.exists():
        draft = path.with_suffix(".draft")
        with bz2.open(draft, "wb") as file:
            file.write(read_dump(dumps[0])[0])
            for dump in dumps:
                file.write(read_dump(dump)[1])
            file.write(FOOTER)
        draft.replace(path)
    return path


def compare(work: str, ours: Measurement, peer: str, theirs: Measurement, note: str = "") -> None:
    figures = [f"{each.seconds:.1f} s, {each.memory >> 20:,} MB" for each in (ours, theirs)]
    row(work, figures[0], f"{peer}: {figures[1]}", f"{theirs.seconds / ours.seconds:.1f}×", note)


def extract(data: Path, work: Path) -> None:
    dump = one_stream([data / "corpus/enwiki-2-modern.xml.xz"], work / "enwiki-modern.xml.bz2")
    options = ("--json", "--links", "--no-templates", "--processes", len(CORES), "-q", "-o", "-")
    theirs = median_of(3, programs(work, "wikiextractor") / "wikiextractor", *options, dump)
    ours = median_of(3, *WIKIWEAVE, "extract", dump)
    documents = (each.output.count("\n") for each in (ours, theirs))
    compare(
        "`extract`", ours, "wikiextractor", theirs, "{:,} and {:,} documents".format(*documents)
    )


def load(data: Path, work: Path) -> None:
    dumps = sorted(data.glob("corpus/enwiki-[2-6]-*"))
    dump, built = one_stream(dumps, work / "enwiki-most.xml.bz2"), work / "built"
    shutil.rmtree(built, ignore_errors=True)
    built.mkdir()
    program = programs(work, "wikipedia2vec") / "wikipedia2vec"
    pages, words = built / "pages", built / "dictionary"
    steps = [
        measure(program, *arguments, "--pool-size", len(CORES))
        for arguments in (
            ("build-dump-db", dump, pages),
            ("build-dictionary", pages, words),
            ("build-link-graph", pages, words, built / "links"),
            ("build-mention-db", pages, words, built / "mentions"),
        )
    ]
    theirs = Measurement(sum(s.seconds for s in steps), max(s.memory for s in steps), "")
    for name, options in (("whole", ()), ("partial", ("--partial",))):
        with using_home(built / name):
            ours = measure(*WIKIWEAVE, "load", "--no-train", *options, dump)
        compare(f"`{' '.join(('load --no-train', *options))}`", ours, "wikipedia2vec", theirs)
    shutil.rmtree(built)


def link(data: Path, work: Path) -> None:
    home, gold, given = work / "home", data / "gold/wiki-en-dev.jsonl.xz", work / "given.jsonl"
    dumps = sorted(data.glob("corpus/enwiki-*"))
    with xopen(gold) as lines, given.open("w", encoding="utf-8") as file:
        words = 0
        for document in map(json.loads, lines):
            words += len(document["text"].split())
            spans = [{"start": m["start"], "end": m["end"]} for m in document["mentions"]]
            print(json.dumps(document | {"mentions": spans}), file=file)

    def accuracy(answers: str) -> str:
        (work / "answers.jsonl").write_text(answers, encoding="utf-8")
        scores = measure(*WIKIWEAVE, "evaluate", gold, work / "answers.jsonl").output
        return f"{100 * json.loads(scores)['accuracy']:.1f}"

    with using_home(home):
        if not home.exists():
            measure(*WIKIWEAVE, "load", "--partial", "--no-train", *dumps)
        measure(*WIKIWEAVE, "db", "start")
        alone("`train`", measure(*WIKIWEAVE, "train", server=home))

        python, script = (
            programs(work, "spacy") / "python",
            Path(__file__).parent / "spacy_linker.py",
        )
        if not (pipeline := work / "pipeline").exists():
            _write_names(work / "names.jsonl")
            measure(*WIKIWEAVE, "extract", dumps[2], "-o", work / "articles.jsonl", "--overwrite")
            measure(
                python, script, "prepare", work / "names.jsonl", work / "articles.jsonl", pipeline
            )
        theirs = measure(python, script, "link", pipeline, given, cores=CORES[:1])
        *answers, last = theirs.output.splitlines()
        print(
            f"spaCy: {words / theirs.seconds:,.0f} words/s, with its loading of "
            f"{theirs.seconds - json.loads(last)['seconds']:.1f} s; accuracy "
            f"{accuracy(os.linesep.join(answers))}",
            file=sys.stderr,
        )
        for options in ((), ("--detect",)):
            ours = measure(*WIKIWEAVE, "link", given, *options, server=home)
            alone(f"`{' '.join(('link', *options))}`", ours, f"{words / ours.seconds:,.0f} words/s")
        sentence = "Washington crossed the Delaware and marched on Trenton in 1776."
        alone("`link --text`", median_of(5, *WIKIWEAVE, "link", "--text", sentence))
        alone("`--help`", median_of(5, *WIKIWEAVE, "--help"))

        def on_one_core(work: str) -> None:
            """Neo4j shares that core."""
            for thread in server_of(home).threads():
                with suppress(ProcessLookupError):
                    os.sched_setaffinity(thread.id, CORES[:1])
            ours = measure(*WIKIWEAVE, "link", given, "--no-cluster", cores=CORES[:1], server=home)
            note = f"{words / ours.seconds:,.0f} words/s; accuracy {accuracy(ours.output)}"
            compare(work, ours, "spaCy", theirs, note)

        on_one_core("`link --no-cluster`, one core")
        measure(*WIKIWEAVE, "db", "stop")
        shutil.rmtree(home / "caches")
        measure(*WIKIWEAVE, "db", "start")
        on_one_core("… with Neo4j just started and the name index deleted")


def alone(work: str, ours: Measurement, note: str = "") -> None:
    row(work, f"{ours.seconds:.3g} s, {ours.memory >> 20:,} MB", "", "", note)


def _write_names(path: Path) -> None:
    with wikiweave.connect() as weave, path.open("w", encoding="utf-8") as file:
        for text, meanings in weave.graph.read(_NAMES):
            print(json.dumps({"text": text, "meanings": meanings}), file=file)


def main(data: Path, work: Path, only: list[str] | None = None) -> None:
    work.mkdir(parents=True, exist_ok=True)
    row("Work", "wikiweave", "Peer", "Ratio", "")
    row("---", "--:", "--:", "--:", "---")
    for job in (extract, load, link):
        if not only or job.__name__ in only:
            job(data.resolve(), work.resolve())


if __name__ == "__main__":
    typer.run(main)
