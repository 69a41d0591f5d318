"""Time each interface on input that nothing was tuned to: `python -m bench.interfaces DATA WORK`.

DATA holds `corpus/` and `gold/`. `--home` names a trained home with English, of which a copy is
used. Without it, English, French and two lexicons are loaded into WORK, where they stay. `--only`
picks among texts, commands, python and routes, and the slow methods and bolt, which it alone runs.
"""

import csv
import json
import re
import shutil
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import httpx
import typer

import wikiweave
from bench.measure import WIKIWEAVE, measure, median_of, row, using_copy, using_home
from bench.service import service
from wikiweave.documents.gold import read_gold
from wikiweave.evaluation import without_labels
from wikiweave.linker.methods import METHODS

SENTENCE = "Napoleon left Paris to join the Grande Armée in Strasbourg."
_POSTS = 3_000
_ENTITIES = 10_000
_LONG = 1_000_000
_CALLS = 500


def timed(work: str, *arguments: object, amount: int = 0, unit: str = "", runs: int = 1) -> None:
    seconds, memory, _ = median_of(runs, *WIKIWEAVE, *arguments)
    row(work, f"{seconds:.3g}", f"{amount / seconds:,.0f} {unit}/s" if amount else "", memory >> 20)


def clocked(work: str, call: Callable[[], object]) -> None:
    start = time.perf_counter()
    result = call()
    if isinstance(result, httpx.Response):
        result.raise_for_status()
    row(work, f"{time.perf_counter() - start:.3g}", "", "")


def write_inputs(data: Path, work: Path) -> None:
    texts = []
    for name in ("wiki-fr-dev", "wiki-zh-dev", "wiki-de-dev", "wned-wiki", "wiki-en-dev"):
        gold = read_gold(data / "gold" / f"{name}.jsonl.xz", report=lambda slip: None)
        documents = list(without_labels(gold))
        lines = "".join(f"{document.to_json()}\n" for document in documents)
        (work / f"{name}.jsonl").write_text(lines, encoding="utf-8")
        texts += [document.text for document in documents if document.language == "en"]
    whole = "\n\n".join(texts)
    (work / "long.txt").write_text(whole[:_LONG], encoding="utf-8")
    posts = islice(re.finditer(r"[A-Z][^.\n]{40,200}\.", whole), _POSTS)
    with (work / "posts.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["text"], *([post[0]] for post in posts)])
    with (work / "entities.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ([f"Firm {n} Works", "A maker of sonar", "Paris|Oslo"] for n in range(_ENTITIES))
        csv.writer(file).writerows([["name", "description", "related"], *rows])


def _characters(path: Path) -> int:
    return sum(len(json.loads(line)["text"]) for line in path.read_bytes().splitlines())


def texts(data: Path, work: Path) -> None:
    with wikiweave.connect() as weave:
        languages = weave.knowledge().languages()
    for name in (f"wiki-{code}-dev" for code in ("fr", "de", "zh") if code in languages):
        path = work / f"{name}.jsonl"
        size = _characters(path)
        timed(f"`link {name}`", "link", path, amount=size, unit="characters")
        timed("… `--detect`", "link", path, "--detect", amount=size, unit="characters")
    timed(
        "`link`, one document of 1 MB", "link", work / "long.txt", amount=_LONG, unit="characters"
    )
    for options in ((), ("--no-cluster", "--format", "csv")):
        work_done = f"`link {' '.join(options)}`, {_POSTS:,} one-line posts".replace(" `,", "`,")
        timed(work_done, "link", work / "posts.csv", *options, amount=_POSTS, unit="posts")
    path = work / "wned-wiki.jsonl"
    for arguments in (
        ("link",),
        ("link", "--explain"),
        ("link", "--include", "abstract,aliases,candidates"),
        ("link", "--format", "nif"),
        ("link", "--save"),
        ("cluster",),
    ):
        work_done = f"`{' '.join(arguments)} wned-wiki`"
        timed(work_done, *arguments, path, amount=_characters(path), unit="characters")


def methods(data: Path, work: Path) -> None:
    path = work / "wned-wiki.jsonl"
    for method in [name for name in METHODS if name != "full"]:
        timed(f"`train --method {method}`", "train", "--method", method)
        arguments = ("link", path, "--method", method)
        timed("… `link wned-wiki`", *arguments, amount=_characters(path), unit="characters")


def commands(data: Path, work: Path) -> None:
    timed("`link --text`", "link", "--text", SENTENCE, runs=3)
    timed("… in Chinese", "link", "--text", "她从北京飞到上海。", runs=3)
    timed(
        "… in German, which has only a lexicon",
        "link",
        "--text",
        "Er zog von Köln nach Wien.",
        runs=3,
    )
    timed("`show`", "show", "France", runs=3)
    timed("`db status`", "db", "status", runs=3)
    timed("`db query`, one row", "db", "query", "RETURN 1", runs=3)
    query = "MATCH (c:Concept) RETURN c.id, c.degree LIMIT 100000"
    timed("`db query`, 100,000 rows", "db", "query", query, amount=100_000, unit="rows")
    timed("`db backup`", "db", "backup", work / "backup.zip", "--overwrite")
    timed(
        "`entities add`",
        "entities",
        "add",
        work / "entities.csv",
        amount=_ENTITIES,
        unit="entities",
    )
    timed(f"`link --text` with those {_ENTITIES:,} entities", "link", "--text", SENTENCE)
    timed("`entities export`", "entities", "export")
    timed("`db restore`", "db", "restore", work / "backup.zip", "--yes")
    timed("The first `link --text` after it, which indexes the names", "link", "--text", SENTENCE)
    measure(*WIKIWEAVE, "db", "stop")
    timed("`link --text`, server down", "link", "--text", SENTENCE)


def python(data: Path, work: Path) -> None:
    posts, others, warming = (_posts(work)[n::4][:_CALLS] for n in range(3))
    with wikiweave.connect() as weave:
        clocked("Python: the first `link`", lambda: weave.link(SENTENCE))
        list(weave.link_many(warming))  # the server may have just started
        clocked(f"{_CALLS} posts, `link` on each", lambda: list(map(weave.link, posts)))
        clocked(f"{_CALLS} others, `link_many`", lambda: list(weave.link_many(others)))
        clocked(f"{_CALLS} posts, `represent` on each", lambda: list(map(weave.represent, posts)))


def routes(data: Path, work: Path) -> None:
    posts, long = _posts(work)[:1000], (work / "long.txt").read_text(encoding="utf-8")
    cells = {f"q{n}": {"query": " ".join(post.split()[:2])} for n, post in enumerate(posts)}
    with service() as (address, _), httpx.Client(base_url=address, timeout=600) as client:
        documents = [{"text": post} for post in posts]
        clocked("HTTP: `/api/link`, 1,000 posts", lambda: client.post("api/link", json=documents))
        form = {"text": long[-10_000:]}
        clocked("`/rest/annotate`, 10 kB", lambda: client.post("rest/annotate", data=form))
        clocked("`/api/link`, 1 MB", lambda: client.post("api/link", json={"text": long}))
        queries = {"queries": json.dumps(cells)}
        clocked("`/reconcile`, 1,000 cells", lambda: client.post("reconcile", data=queries))


def bolt(data: Path, work: Path) -> None:
    """The server is that of a second home, which holds the same wiki."""
    dump = data / "corpus" / "enwiki-2-modern.xml.xz"
    loading = ("load", "--partial", "--no-train", "--replace", dump)
    for name in ("server", "client"):
        shutil.rmtree(work / name, ignore_errors=True)
    with using_home(work / "server"):
        timed("`load --no-train enwiki-2-modern`", *loading)
        with wikiweave.connect() as weave:
            address = weave.graph.address
        settings = (
            f"WIKIWEAVE_HOME={work / 'client'}",
            f"NEO4J_URI={address.uri}",
            f"NEO4J_PASSWORD={address.password}",
        )
        seconds, memory, _ = measure("env", *settings, *WIKIWEAVE, *loading)
        row("… over Bolt, in place of that graph", f"{seconds:.3g}", "", memory >> 20)


def _posts(work: Path) -> list[str]:
    with (work / "posts.csv").open(encoding="utf-8", newline="") as file:
        return [each["text"] for each in csv.DictReader(file)]


def load(data: Path) -> None:
    lexicons = [
        f"--lexicon={pair}={data / 'corpus' / f'lexicon-{pair}.tsv.xz'}"
        for pair in ("de-en", "zh-en")
    ]
    dumps = sorted(data.glob("corpus/*.xml.xz"))
    timed("`load`: English, French, two lexicons", "load", "--partial", *lexicons, *dumps)


def main(data: Path, work: Path, home: Path | None = None, only: list[str] | None = None) -> None:
    work.mkdir(parents=True, exist_ok=True)
    write_inputs(data, work)
    row("Work", "Seconds", "Rate", "Peak MB")
    row("---", "--:", "--:", "--:")
    with using_copy(home) if home else using_home(work / "languages"):
        if not home and not (work / "languages").exists():
            load(data)
        measure(*WIKIWEAVE, "link", "--text", SENTENCE)
        for job in (texts, methods, commands, python, routes, bolt):
            if job.__name__ in only if only else job not in (methods, bolt):
                job(data, work)


if __name__ == "__main__":
    typer.run(main)
