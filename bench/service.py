"""The service's latency, and how it bears load: `python -m bench.service DOCUMENTS`.

It serves the graph of WIKIWEAVE_HOME. Sentences and names to search for are drawn from the
documents, which need mentions. Latency is that of one client over HTTP, each input asked once,
so that the caches have not seen it. Only the largest hub is asked again and again, and the
service has read it at its start.
"""

import json
import random
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import httpx
import numpy as np
import psutil
import typer

from wikiweave.documents.gold import read_gold

COMMAND = (sys.executable, "-m", "wikiweave")
_COMPARED = 40  # sentences
_SENTENCE = re.compile(r"[^.!?。\n]{60,300}[.!?。]")


@contextmanager
def service() -> Iterator[tuple[str, psutil.Process]]:
    arguments = [*COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            assert server.stderr
            for line in server.stderr:
                if found := re.search(r"explorer is at (\S+)", line):
                    yield found[1], psutil.Process(server.pid)
                    return
                print(line, end="", file=sys.stderr)
            raise typer.Exit(1)
        finally:
            server.terminate()


def report(work: str, ask: Callable[[Any], httpx.Response], inputs: Iterable[Any]) -> None:
    times = []
    for each in inputs:
        start = time.perf_counter()
        ask(each).raise_for_status()
        times.append(1000 * (time.perf_counter() - start))
    median, high, highest = np.percentile(times, (50, 95, 100))
    print(f"{work:<34}{len(times):>6}{median:>9.1f}{high:>9.1f}{highest:>9.1f}", flush=True)


def latencies(client: httpx.Client, sentences: list[str], names: list[str]) -> None:
    def get(route: str, **parameters: Any) -> httpx.Response:
        return client.get(f"api/{route}", params=parameters)

    hubs = [hit["id"] for hit in get("search", limit=min(len(names), 100)).json()["hits"]]
    typed = dict.fromkeys(name[:length] for name in names for length in (1, 2, 4, 7, len(name)))
    print(f"{'Milliseconds':<34}{'n':>6}{'median':>9}{'95%':>9}{'most':>9}")
    report("search", lambda q: get("search", q=q, limit=8), typed)
    report(
        "neighbourhood of the largest hub", lambda id_: get("neighbours", name=id_), hubs[:1] * 40
    )
    report("neighbourhoods of the next hubs", lambda id_: get("neighbours", name=id_), hubs[1:])
    report("pages of hubs", lambda id_: get("concept", name=id_), hubs)
    report(
        "linking a sentence", lambda text: client.post("api/link", json={"text": text}), sentences
    )
    hits = (get("search", q=name, limit=1).json()["hits"] for name in names)
    pairs = list(pairwise(found[0]["id"] for found in hits if found))
    for route in ("relatedness", "paths"):
        report(route, lambda pair, r=route: get(r, first=pair[0], second=pair[1]), pairs)


def command_answers(sentences: list[str]) -> list[Any]:
    """Each is a job of its own, as over HTTP, since a job's texts vote on a concept's type."""
    command = [*COMMAND, "link", "--no-cluster"]
    lines = (json.dumps({"text": sentence}).encode() for sentence in sentences)
    runs = (subprocess.run(command, input=line, capture_output=True, check=True) for line in lines)
    return [json.loads(run.stdout) for run in runs]


def keep_asking(address: str, expected: list[Any], end: float, seed: int) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    chance = random.Random(seed)
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        while time.monotonic() < end:
            document = chance.choice(expected)
            answer = client.post("api/link?cluster=false", json={"text": document["text"]})
            differs = answer.is_success and answer.json() != document
            outcomes["unlike the command" if differs else str(answer.status_code)] += 1
            found = client.get("api/search", params={"q": document["text"].strip()[:5]})
            outcomes[str(found.status_code)] += 1
    return outcomes


def main(documents: Path, samples: int = 300, clients: int = 32, seconds: float = 60) -> None:
    gold, chance = list(read_gold(documents, report=print)), random.Random(0)
    sentences = [sentence for document in gold for sentence in _SENTENCE.findall(document.text)]
    names = [d.text[m.start : m.end] for d in gold for m in d.mentions or ()]
    sentences, names = (chance.sample(pool, min(samples, len(pool))) for pool in (sentences, names))

    with service() as (address, process):
        with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
            latencies(client, sentences, names)
        expected = command_answers(sentences[:_COMPARED])
        ask = partial(keep_asking, address, expected, time.monotonic() + seconds)
        with ThreadPoolExecutor(clients) as threads:
            results, memory = threads.map(ask, range(clients)), []
            for _ in range(6):
                time.sleep(seconds / 6)
                memory.append(process.memory_info().rss >> 20)
            outcomes = sum(results, Counter())
    print(f"{clients} clients for {seconds:g} s: {dict(outcomes)}; memory in MB: {memory}")
    if outcomes.keys() - {"200", "503"}:
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
