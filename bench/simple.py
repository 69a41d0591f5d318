"""The README's first load, on a generated wiki: `python -m bench.simple DATA WORK [--scale 0.1]`.

DATA holds `corpus/`. The home stays in WORK, and so does the dump, which the next run reuses. The
memory is what a load takes by default on a machine of 8 GB.
"""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

import typer

from bench.measure import WIKIWEAVE, measure, row, using_home
from bench.simple_wiki import write_wiki
from wikiweave.cypher.server.store import folder_size


def main(data: Path, work: Path, scale: float = 1, memory: str = "6.4GB") -> None:
    dump, home = work / f"simplewiki-{scale:g}", work / f"home-{scale:g}"
    if not dump.exists():
        shutil.rmtree(draft := work / "draft", ignore_errors=True)
        write_wiki(draft, sorted(data.glob("corpus/enwiki-*")), scale)
        draft.rename(dump)
    shutil.rmtree(home, ignore_errors=True)
    most = 0
    with using_home(home), ThreadPoolExecutor(1) as thread:
        running = thread.submit(measure, *WIKIWEAVE, "load", "--memory", memory, dump)
        while wait([running], 0.5).not_done:
            with suppress(FileNotFoundError):  # scratch files come and go
                most = max(most, folder_size(home))
        seconds, peak, report = running.result()
    counts = json.loads(report)["build"]["counts"]
    pages = sum(path.stat().st_size for path in dump.glob("*.bz2"))
    sizes = {
        "Memory": peak,
        "XML": pages,
        "Tables": folder_size(dump) - pages,
        "Disk at most": most,
        "Disk at the end": folder_size(home),
    }
    row("Articles", "Names", "Links", "Seconds", *(f"{name}, MB" for name in sizes))
    row(*["--:"] * (4 + len(sizes)))
    row(
        *(f"{counts[name]:,}" for name in ("Article", "Name", "LINKS_TO")),
        f"{seconds:.0f}",
        *(f"{size / 1e6:,.0f}" for size in sizes.values()),
    )


if __name__ == "__main__":
    typer.run(main)
