"""A small process beside each Java process, which ends it when nobody needs it any more.

    python -m wikiweave.cypher.watchdog JAVA_PID OWNER_PID [MARKER]

Java lives as long as its owner, however that dies. While the marker file exists it is a home's
server instead, and lives until it has had no client for as many seconds as the marker says.
Commands too short to be seen touch the marker.
"""

import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from wikiweave.cypher.java import is_alive, ports, terminate


def watch(java: psutil.Process, owner_pid: int, marker: Path | None) -> None:
    owner = None
    with suppress(psutil.NoSuchProcess):
        owner = psutil.Process(owner_pid)
    last_client = time.time()
    while is_alive(java):
        needed = owner is not None and is_alive(owner)
        with suppress(FileNotFoundError):
            if marker:
                if ports(java, psutil.CONN_ESTABLISHED):
                    last_client = time.time()
                idle = time.time() - max(last_client, marker.stat().st_mtime)
                # It is empty for an instant while it is written.
                needed = idle < float(marker.read_text(encoding="utf-8") or "inf")
        if not needed:
            terminate(java)
        time.sleep(1)


if __name__ == "__main__":
    with suppress(psutil.NoSuchProcess):
        marker = Path(sys.argv[3]) if len(sys.argv) > 3 else None
        watch(psutil.Process(int(sys.argv[1])), int(sys.argv[2]), marker)
