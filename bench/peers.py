"""wikiweave and its peers in turn, on the same input and cores: `python -m bench.peers DATA WORK`.

DATA holds `corpus/` and `gold/`. WORK keeps the peers' environments, the recompressed input, a home
and spaCy's knowledge base from one run to the next. `--only`, which may be repeated, picks among
`JOBS`; `prepare` makes all that WORK keeps, and measures nothing. spaCy's recogniser comes from
conda-forge, through `micromamba`.
"""

import bz2
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import typer
from xopen import xopen

import wikiweave
from bench.grow import FOOTER, read_dump
from bench.measure import WIKIWEAVE, Measurement, measure, median_of, row, server_of, using_home

PEERS = {"wikiextractor": "3.1.0", "wikipedia2vec": "2.0.0", "spacy": "3.8.*"}
CORES = sorted(os.sched_getaffinity(0))
_SPACY = Path(__file__).parent / "spacy_linker.py"
_SENTENCE_END = re.compile(r"(?<=[a-z]{2}[.!?]) (?=[A-Z])|\n")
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


def recogniser(work: Path) -> Path:
    """The folder of `en_core_web_md`. Only its files are used, by the spaCy of `programs`."""
    prefix, pattern = work / "en_core_web_md", "lib/*/site-packages/*/en_core_web_md-*/config.cfg"
    if not any(prefix.glob(pattern)):
        options = ("-q", "-y", "--no-deps", "--no-pyc", "--override-channels", "-c", "conda-forge")
        packages = ("python=3.11", "spacy-model-en_core_web_md=3.8")
        subprocess.run(["micromamba", "create", "-p", prefix, *options, *packages], check=True)
    return next(prefix.glob(pattern)).parent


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


def modern_dump(data: Path, work: Path) -> Path:
    return one_stream([data / "corpus/enwiki-2-modern.xml.xz"], work / "enwiki-modern.xml.bz2")


def large_dump(data: Path, work: Path) -> Path:
    return one_stream(sorted(data.glob("corpus/enwiki-[2-6]-*")), work / "enwiki-most.xml.bz2")


def compare(work: str, ours: Measurement, peer: str, theirs: Measurement, note: str = "") -> None:
    figures = [f"{each.seconds:.1f} s, {each.memory >> 20:,} MB" for each in (ours, theirs)]
    row(work, figures[0], f"{peer}: {figures[1]}", f"{theirs.seconds / ours.seconds:.1f}×", note)


def extract(data: Path, work: Path) -> None:
    dump = modern_dump(data, work)
    options = ("--json", "--links", "--no-templates", "--processes", len(CORES), "-q", "-o", "-")
    theirs = median_of(3, programs(work, "wikiextractor") / "wikiextractor", *options, dump)
    ours = median_of(3, *WIKIWEAVE, "extract", dump)
    documents = (each.output.count("\n") for each in (ours, theirs))
    compare(
        "`extract`", ours, "wikiextractor", theirs, "{:,} and {:,} documents".format(*documents)
    )


def load(data: Path, work: Path) -> None:
    dump, built = large_dump(data, work), work / "built"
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


class Linking:
    """The corpus's graph, with its server up, and `wiki-en-dev` in the forms that are linked."""

    def __init__(self, data: Path, work: Path) -> None:
        self.data, self.work, self.home = data, work, work / "home"
        self.gold = data / "gold/wiki-en-dev.jsonl.xz"
        with xopen(self.gold) as lines:
            documents = list(map(json.loads, lines))
        self.words = sum(len(document["text"].split()) for document in documents)
        for document in documents:
            document["mentions"] = [
                {"start": m["start"], "end": m["end"]} for m in document["mentions"]
            ]
        texts = [document["text"] for document in documents]
        sentences = filter(str.strip, _SENTENCE_END.split("\n".join(texts)))
        self.given = self._written("given", documents)
        self.raw = self._written("raw", [{"text": text} for text in texts])
        self.posts = self._written("posts", [{"text": text} for text in sentences])

    def _written(self, name: str, documents: list[dict[str, Any]]) -> Path:
        path = self.work / f"{name}.jsonl"
        path.write_text("".join(f"{json.dumps(each)}\n" for each in documents), encoding="utf-8")
        return path

    def pipeline(self) -> Path:
        """spaCy's linker, with the graph's names."""
        names, articles = self.work / "names.jsonl", self.work / "articles.jsonl"
        if not (pipeline := self.work / "pipeline").exists():
            _write_names(names)
            dump = next(self.data.glob("corpus/enwiki-3-*"))
            measure(*WIKIWEAVE, "extract", dump, "-o", articles, "--overwrite")
            python = programs(self.work, "spacy") / "python"
            measure(python, _SPACY, "prepare", names, articles, pipeline)
        return pipeline

    def spacy(self, command: str, *arguments: Path) -> tuple[Measurement, str]:
        """With a note of how long it took to load."""
        python = programs(self.work, "spacy") / "python"
        theirs = measure(python, _SPACY, command, self.pipeline(), *arguments, cores=CORES[:1])
        *answers, last = theirs.output.splitlines()
        loading = theirs.seconds - json.loads(last)["seconds"]
        return theirs._replace(output="\n".join(answers)), f"spaCy loads for {loading:.1f} s"

    def on_one_core(self, documents: Path) -> Measurement:
        """Neo4j shares that core."""
        self._pin_server(CORES[:1])
        command = (*WIKIWEAVE, "link", documents, "--no-cluster")
        ours = measure(*command, cores=CORES[:1], server=self.home)
        self._pin_server(CORES)
        return ours

    def _pin_server(self, cores: Sequence[int]) -> None:
        for thread in server_of(self.home).threads():
            with suppress(ProcessLookupError):
                os.sched_setaffinity(thread.id, cores)

    def accuracy(self, run: Measurement) -> str:
        (answers := self.work / "answers.jsonl").write_text(run.output, encoding="utf-8")
        scores = measure(*WIKIWEAVE, "evaluate", self.gold, answers).output
        return f"{100 * json.loads(scores)['accuracy']:.1f}"


@contextmanager
def linking(data: Path, work: Path) -> Iterator[Linking]:
    with using_home(work / "home"):
        if not (work / "home").exists():
            dumps = sorted(data.glob("corpus/enwiki-*"))
            measure(*WIKIWEAVE, "load", "--partial", "--no-train", *dumps)
        measure(*WIKIWEAVE, "db", "start")
        yield Linking(data, work)


def prepare(data: Path, work: Path) -> None:
    for peer in PEERS:
        programs(work, peer)
    recogniser(work)
    modern_dump(data, work)
    large_dump(data, work)
    with linking(data, work) as bench:
        bench.pipeline()


def train(bench: Linking) -> None:
    alone("`train`", measure(*WIKIWEAVE, "train", server=bench.home))


def commands(bench: Linking) -> None:
    for options in ((), ("--detect",)):
        ours = measure(*WIKIWEAVE, "link", bench.given, *options, server=bench.home)
        note = f"{bench.words / ours.seconds:,.0f} words/s"
        alone(f"`{' '.join(('link', *options))}`", ours, note)
    sentence = "Washington crossed the Delaware and marched on Trenton in 1776."
    alone("`link --text`", median_of(5, *WIKIWEAVE, "link", "--text", sentence))
    alone("`--help`", median_of(5, *WIKIWEAVE, "--help"))


def raw(bench: Linking) -> None:
    theirs, loading = bench.spacy("find", recogniser(bench.work), bench.raw)
    ours = bench.on_one_core(bench.raw)
    found = (sum(len(each["mentions"]) for each in _documents(run)) for run in (ours, theirs))
    note = "{:,} and {:,} mentions; {}".format(*found, loading)
    compare("`link --no-cluster`, raw text, one core", ours, "spaCy", theirs, note)

    posts = bench.on_one_core(bench.posts)
    rates = [sum(len(d["text"]) for d in _documents(run)) / run.seconds for run in (posts, ours)]
    note = f"{rates[0]:,.0f} characters/s, {rates[0] / rates[1]:.0%} of the articles' speed"
    alone(f"… cut into {len(_documents(posts)):,} one-line posts", posts, note)


def given(bench: Linking) -> None:
    theirs, loading = bench.spacy("link", bench.given)
    ours = bench.on_one_core(bench.given)
    note = f"accuracy {bench.accuracy(ours)} and {bench.accuracy(theirs)}; {loading}"
    compare("`link --no-cluster`, mentions given, one core", ours, "spaCy", theirs, note)
    for work, keeps_indexes in (("… with Neo4j just started", True), ("… and no indexes", False)):
        measure(*WIKIWEAVE, "db", "stop")
        if not keeps_indexes:
            shutil.rmtree(bench.home / "caches")
        measure(*WIKIWEAVE, "db", "start")
        compare(work, bench.on_one_core(bench.given), "spaCy", theirs)


def _documents(run: Measurement) -> list[dict[str, Any]]:
    return [json.loads(line) for line in run.output.split("\n") if line]


def alone(work: str, ours: Measurement, note: str = "") -> None:
    row(work, f"{ours.seconds:.3g} s, {ours.memory >> 20:,} MB", "", "", note)


def _write_names(path: Path) -> None:
    with wikiweave.connect() as weave, path.open("w", encoding="utf-8") as file:
        for text, meanings in weave.graph.read(_NAMES):
            print(json.dumps({"text": text, "meanings": meanings}), file=file)


_OF_FILES = (prepare, extract, load)
_OF_THE_GRAPH = (train, commands, raw, given)
JOBS = [job.__name__ for job in (*_OF_FILES, *_OF_THE_GRAPH)]


def main(data: Path, work: Path, only: list[str] | None = None) -> None:
    chosen = set(only or JOBS)
    if unknown := chosen.difference(JOBS):
        raise typer.BadParameter(f"--only cannot be {min(unknown)}. Choose from {', '.join(JOBS)}.")
    work.mkdir(parents=True, exist_ok=True)
    data, work = data.resolve(), work.resolve()
    row("Work", "wikiweave", "Peer", "Ratio", "")
    row("---", "--:", "--:", "--:", "---")
    for job in _OF_FILES:
        if job.__name__ in chosen:
            job(data, work)
    if steps := [step for step in _OF_THE_GRAPH if step.__name__ in chosen]:
        with linking(data, work) as bench:
            if train not in steps:
                # Training leaves a model, the indexes and a warm server, as a load does.
                measure(*WIKIWEAVE, "link", bench.given, "--no-cluster")
            for step in steps:
                step(bench)


if __name__ == "__main__":
    typer.run(main)
