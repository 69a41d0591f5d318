"""Run a command, and take its time and the peak memory of all its processes together."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from select import select
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import psutil

from wikiweave.cypher.server.java import process_on

WIKIWEAVE = (sys.executable, "-m", "wikiweave")


class Measurement(NamedTuple):
    seconds: float
    memory: int  # bytes
    output: str


def measure(
    *command: object, cores: Sequence[int] | None = None, server: Path | None = None
) -> Measurement:
    """A Neo4j counts if the command starts it, or if `server` names its home. Linux only."""
    others = [server_of(server)] if server else []
    pinned = ["taskset", "-c", ",".join(map(str, cores))] if cores else []
    # Users' programs run from bytecode, so ours and the peers' may write it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with TemporaryFile() as output, TemporaryFile() as errors:
        start, peak = time.perf_counter(), 0
        process = psutil.Popen([*pinned, *map(str, command)], stdout=output, stderr=errors)
        ended = os.pidfd_open(process.pid)
        # Reading the sizes of gigabytes takes time too, so a long run is sampled less often.
        while not select([ended], [], [], min(0.05 + (time.perf_counter() - start) / 20, 1))[0]:
            peak = max(peak, _memory(process, others))
        seconds = time.perf_counter() - start
        os.close(ended)
        errors.seek(0)
        if process.wait():
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read().decode()[-3000:]}")
        output.seek(0)
        return Measurement(seconds, peak, output.read().decode())


def server_of(home: Path) -> psutil.Process:
    return next(filter(None, map(process_on, home.glob("neo4j/store-*"))))


def _memory(root: psutil.Process, others: Sequence[psutil.Process]) -> int:
    """What no file backs, so that the system cannot take it away. A shared page counts once."""
    kilobytes = 0
    with suppress(psutil.Error):
        for process in (root, *others, *root.children(recursive=True)):
            with suppress(OSError):
                sizes = Path(f"/proc/{process.pid}/smaps_rollup").read_bytes()
                kilobytes += sum(map(int, re.findall(rb"Pss_(?:Anon|Shmem): +(\d+)", sizes)))
    return kilobytes << 10


def median_of(runs: int, *command: object, server: Path | None = None) -> Measurement:
    return sorted(measure(*command, server=server) for _ in range(runs))[runs // 2]


@contextmanager
def using_home(home: Path) -> Iterator[None]:
    """Commands use that home and never the user's own server. Its Neo4j is stopped at the end."""
    for name in [name for name in os.environ if name.startswith("NEO4J_")]:
        del os.environ[name]
    os.environ["WIKIWEAVE_HOME"] = str(home)
    try:
        yield
    finally:
        subprocess.run([*WIKIWEAVE, "db", "stop"], capture_output=True, check=False)


@contextmanager
def using_copy(home: Path) -> Iterator[Path]:
    """Like `using_home`, for a copy in a folder of its own that is deleted at the end."""
    with using_home(home):
        pass  # a running server's files cannot be copied
    with TemporaryDirectory(dir=home.absolute().parent, prefix="bench-") as folder:
        copy = Path(shutil.copytree(home, Path(folder, "home"), symlinks=True))
        with using_home(copy):
            yield copy


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
