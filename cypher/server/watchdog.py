"""A small process beside each Java process, which ends it when nobody needs it any more.

    python -m wikiweave.cypher.server.watchdog JAVA_PID OWNER_PID STORE

Java lives as long as its owner, however that dies. While the store has a marker file, Java is a
home's server instead, and lives until it has had no client for as many seconds as the marker
says. Commands too short to be seen touch the marker.
"""

import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil

from wikiweave.cypher.server.java import MARKER, is_alive, is_disk_full, ports, terminate


def watch(java: psutil.Process, owner_pid: int, store: Path) -> None:
    owner = None
    with suppress(psutil.NoSuchProcess):
        owner = psutil.Process(owner_pid)
    last_client = time.time()
    for second in count():
        if not is_alive(java):
            return
        try:
            touched = (store / MARKER).stat().st_mtime
            # It is empty for an instant while it is written.
            limit = float((store / MARKER).read_bytes() or "inf")
        except FileNotFoundError:
            if is_disk_full(store):
                java.kill()  # Neo4j would try its write again forever
            elif owner is None or not is_alive(owner):
                terminate(java)
        else:
            overdue = time.time() - max(last_client, touched) > limit
            if (overdue or second % 20 == 0) and ports(java, psutil.CONN_ESTABLISHED):
                last_client = time.time()
            elif overdue:
                terminate(java)
        time.sleep(1)


if __name__ == "__main__":
    with suppress(psutil.NoSuchProcess):
        watch(psutil.Process(int(sys.argv[1])), int(sys.argv[2]), Path(sys.argv[3]))
