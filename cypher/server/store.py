"""One Neo4j data folder, and the two programs that open it: the server and the importer."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from wikiweave.cypher.connection import check_format
from wikiweave.cypher.layout import Build
from wikiweave.cypher.server import java
from wikiweave.cypher.server.jars import provide_jars
from wikiweave.cypher.server.java import MEGABYTE
from wikiweave.errors import DatabaseError
from wikiweave.tasks import Progress

SETTINGS = {
    "server.default_listen_address": "127.0.0.1",
    "server.default_advertised_address": "127.0.0.1",
    "server.http.enabled": "false",
    "dbms.usage_report.enabled": "false",
    "client.allow_telemetry": "false",
    "db.tx_log.preallocate": "false",  # or each store takes 515 MB more
    "db.tx_log.rotation.retention_policy": "keep_none",
    "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",  # or stopping takes 10 s
    # A sign of life every 5 s during a query, so that clients give up after 30 s without one.
    "server.bolt.connection_keep_alive": "5s",
    "server.bolt.connection_keep_alive_streaming_scheduling_interval": "5s",
    "server.bolt.connection_keep_alive_probes": "6",
}
KILLED = (-9, -15, 128 + 15)  # Java exits with the last after SIGTERM
SMALL = 16 * MEGABYTE
"""Up to this much data, Java's optimising compiler costs more time than it saves."""

LogState = dict[str, tuple[int, int]]


def folder_size(folder: Path) -> int:
    return sum(
        (Path(parent) / name).stat().st_size
        for parent, _, names in os.walk(folder)
        for name in names
    )


@dataclass(frozen=True)
class Store:
    """`memory` is a load's whole budget in bytes. Two stores may be open at once within it."""

    path: Path
    downloads: Path
    memory: int

    @property
    def marker(self) -> Path:
        """The file that lets the server outlive the command that started it: see `watchdog`."""
        return self.path / java.MARKER

    def create(self, password: str) -> None:
        """Begin an empty store. `set-initial-password` would show the password to `ps`."""
        salt = os.urandom(32)
        digest = salt + password.encode()
        for _ in range(1024):
            digest = hashlib.sha256(digest).digest()
        credentials = self.path / "data" / "dbms" / "auth.ini"
        credentials.parent.mkdir(parents=True)
        credentials.write_bytes(f"neo4j:SHA-256,{digest.hex()},{salt.hex()},1024:\n".encode())

    def size(self) -> int:
        return folder_size(self.path / "data" / "databases" / "neo4j")

    def note_build(self, build: Build) -> None:
        """Keep a copy of the Build node beside the data, to be read with the server down."""
        (self.path / "build.json").write_text(build.model_dump_json(), encoding="utf-8")

    def noted_build(self) -> Build | None:
        note = self.path / "build.json"
        if not note.exists():
            return None
        fields = json.loads(note.read_bytes())
        check_format(fields["format"], f"in {self.path.parent}")
        return Build.model_validate(fields)

    def log_state(self) -> LogState:
        """The sizes and times of the transaction logs, which change with every commit."""
        logs = self.path.glob("data/transactions/neo4j/neostore.transaction.db.*")
        return {log.name: (log.stat().st_size, log.stat().st_mtime_ns) for log in logs}

    def run_import(self, arguments: Sequence[str], folder: Path, progress: Progress) -> None:
        """Run `neo4j-admin` in a build's folder."""
        self._configure({})
        size = folder_size(folder)
        heap = min(max(self.memory // 4, 768 * MEGABYTE), 2048 * MEGABYTE)
        command = [
            *_tuning(heap, size),
            "org.neo4j.cli.AdminTool",
            *arguments,
            f"--additional-config={self.path / 'conf' / 'neo4j.conf'}",
            f"--max-off-heap-memory={self.memory // 4}",
            f"--report-file={self.path / 'import.report'}",
        ]
        jars = [provide_jars("server", self.downloads, progress)]
        progress("Importing into Neo4j", 0, None)
        log = self.path / "import.log"
        process = java.launch(
            command, jars=jars, downloads=self.downloads, store=self.path, log=log, cwd=folder
        )
        try:
            while process.returncode is None:
                if size >= SMALL:
                    # It syncs all files again and again without a pause, and has no setting.
                    java.hold_back(process.pid, "PageCacheFlusher")
                time.sleep(0.05)
            if process.returncode:
                raise self._failure("Neo4j's import failed", process, log)
        finally:
            process.kill()
            process.wait()

    def start(self, port: int, settings: Mapping[str, str], progress: Progress) -> None:
        """Start a server, which ends with this process unless `marker` is written."""
        jars = [provide_jars("server", self.downloads, progress)]
        if "server.http.listen_address" in settings:
            jars.append(provide_jars("browser", self.downloads, progress))
        self.marker.unlink(missing_ok=True)
        self._configure(
            {
                "server.bolt.listen_address": f":{port}",
                "server.bolt.advertised_address": f":{port}",
                **settings,
            }
        )
        heap = min(max(self.memory // 8, 512 * MEGABYTE), 4096 * MEGABYTE)
        command = [
            *_tuning(heap, self.size()),
            "-XX:MaxNewSize=128m",  # a query's objects die young, so more is only more to touch
            # Kept from the importer, which would use it to preallocate 256 MB of log.
            "--add-opens=java.base/java.io=ALL-UNNAMED",
            "org.neo4j.server.CommunityEntryPoint",
            f"--home-dir={self.path}",
            f"--config-dir={self.path / 'conf'}",
            "--console-mode",
        ]
        log = self.path / "server.log"
        process = java.launch(
            command,
            jars=jars,
            downloads=self.downloads,
            store=self.path,
            log=log,
            cwd=self.path,
        )
        try:
            while b" Started." not in log.read_bytes():
                if process.returncode is not None:
                    raise self._failure("Neo4j did not start", process, log)
                time.sleep(0.03)
        except BaseException:
            process.kill()
            process.wait()
            raise

    def listens_on(self, port: int) -> bool:
        process = java.process_on(self.path)
        return process is not None and port in java.ports(process, psutil.CONN_LISTEN)

    def stop(self) -> bool:
        """Stop whatever runs on the store, and say whether anything did."""
        process = java.process_on(self.path)
        if process:
            java.terminate(process)
        return process is not None

    def delete(self) -> None:
        self.stop()
        shutil.rmtree(self.path, ignore_errors=True)

    def _configure(self, settings: Mapping[str, str]) -> None:
        # Neo4j takes a page only when it reads one, but lays out a table for all at the start.
        # The system's file cache stands behind it, and gives way when a load needs the memory.
        page_cache = min(self.memory // 10, 2 * self.size() + 128 * MEGABYTE)
        settings = {**SETTINGS, "server.memory.pagecache.size": str(page_cache), **settings}
        text = "".join(f"{name}={value}\n" for name, value in settings.items())
        file = self.path / "conf" / "neo4j.conf"
        file.parent.mkdir(exist_ok=True)
        # Left alone if it is right, so that a server can start on a full disk.
        if not file.is_file() or file.read_text(encoding="utf-8") != text:
            file.write_text(text, encoding="utf-8")

    def _failure(self, what: str, process: subprocess.Popen[bytes], log: Path) -> DatabaseError:
        output = log.read_text(encoding="utf-8", errors="replace")
        if java.is_disk_full(self.path) or "No space left" in output:
            cause = f"the disk of {self.path.parent} is full. Free some space and run it again."
        elif "OutOfMemoryError" in output:
            cause = "it ran out of memory. Load again with more --memory."
        elif process.returncode in KILLED:
            cause = "it was killed, most often for lack of memory. Run the command again."
        else:
            causes = re.findall(r"^(?:Caused by:|Import error:) *(.+)", output, re.MULTILINE)
            cause = (
                f"{causes[-1] if causes else output.strip()[-500:]}\nIf that happens again, use "
                f"`wikiweave db restore`, or move {self.path.parent} away and load again."
            )
        return DatabaseError(f"{what}: {cause}")


def _tuning(heap: int, size: int) -> list[str]:
    return [f"-Xmx{heap // MEGABYTE}m", *(["-XX:TieredStopAtLevel=1"] if size < SMALL else [])]
