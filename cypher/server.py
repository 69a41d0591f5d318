"""The local server of one home: which store it serves, on which ports, and with what password."""

import json
import math
import os
import secrets
import socket
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from filelock import FileLock, Timeout

from wikiweave.cypher.connection import NO_GRAPH, Address
from wikiweave.cypher.store import Store
from wikiweave.errors import DatabaseError, FormatVersionError, NoGraphError
from wikiweave.tasks import Progress, silent

STATE_FORMAT = 1
IDLE_SECONDS = 30 * 60

# Browser calls several outside hosts even with its telemetry off.
BROWSER_POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval' ws://127.0.0.1:*"


@dataclass(frozen=True)
class State:
    """Replacing this file is what swaps one graph for another."""

    password: str
    bolt_port: int
    memory: int
    store: str | None = None
    http_port: int | None = None  # once Browser is set up
    format: int = STATE_FORMAT

    @classmethod
    def first(cls, memory: int) -> "State":
        return cls(secrets.token_hex(16), free_port(), memory)

    @property
    def address(self) -> Address:
        return Address(f"bolt://127.0.0.1:{self.bolt_port}", "neo4j", self.password, "neo4j")


def free_port(preferred: int = 0) -> int:
    """The preferred port if nothing listens on it, else any free one."""
    try:
        listener = socket.create_server(("127.0.0.1", preferred))
    except OSError:
        listener = socket.create_server(("127.0.0.1", 0))
    with listener:
        return int(listener.getsockname()[1])


class LocalServer:
    """Safe to use from many threads and processes. A lock ends with its holder."""

    def __init__(self, folder: Path, downloads: Path) -> None:
        self.folder = folder
        self.downloads = downloads
        self._file = folder / "server.json"
        self._lock = FileLock(folder / "server.lock")

    @property
    def lock(self) -> FileLock:
        """Held while the server is started, stopped or swapped."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self._lock

    def state(self) -> State | None:
        try:
            fields = json.loads(self._file.read_bytes())
            if fields["format"] > STATE_FORMAT:
                raise FormatVersionError(
                    f"{self._file} has format {fields['format']}, and this release reads format "
                    f"{STATE_FORMAT}. Upgrade wikiweave."
                )
            return State(**fields)
        except FileNotFoundError:
            return None
        except (ValueError, KeyError, TypeError) as error:
            raise DatabaseError(
                f"{self._file} is damaged. Move {self.folder} away, then load or restore again."
            ) from error

    def loaded(self) -> State:
        state = self.state()
        if state is None or state.store is None:
            raise NoGraphError(NO_GRAPH)
        return state

    def save(self, state: State) -> None:
        draft = self._file.with_suffix(".new")
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            json.dump(asdict(state), file, indent=2)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self._file)

    def store(self, state: State) -> Store:
        return Store(self.folder / str(state.store), self.downloads, state.memory)

    def is_running(self) -> bool:
        state = self.state()
        return state is not None and self.store(state).listens_on(state.bolt_port)

    def address(self, writable: bool = False, progress: Progress = silent) -> Address:
        """Where the server answers, after starting it if need be."""
        while True:
            state = self.loaded()
            store = self.store(state)
            if store.listens_on(state.bolt_port):
                with suppress(FileNotFoundError):
                    os.utime(store.marker)
                    return state.address
                # Without a marker, a load has it open to read what users added.
                if not writable and self._is_locked():
                    return state.address
            with suppress(Timeout), self.lock.acquire(timeout=0.1):
                return self.start(progress).address

    def start(self, progress: Progress = silent) -> State:
        with self.lock:
            state = self.loaded()
            store = self.store(state)
            if not (store.marker.exists() and store.listens_on(state.bolt_port)):
                progress("Starting Neo4j", 0, None)
                store.stop()  # one whose starter was killed
                state = self.with_free_ports(state)
                if state != self.state():
                    self.save(state)
                self.launch(state, progress)
                self.keep(state)
            return state

    def with_free_ports(self, state: State) -> State:
        http_port = state.http_port and free_port(state.http_port)
        return replace(state, bolt_port=free_port(state.bolt_port), http_port=http_port)

    def launch(self, state: State, progress: Progress, *, read_only: bool = False) -> None:
        """Run a server that ends with this process, unless `keep` is called."""
        settings = {"server.databases.default_to_read_only": "true"} if read_only else {}
        if state.http_port:
            settings |= {
                "server.http.enabled": "true",
                "server.http.listen_address": f":{state.http_port}",
                "server.http.advertised_address": f":{state.http_port}",
                "dbms.security.http_static_content_security_policy_header": BROWSER_POLICY,
            }
        self.store(state).start(state.bolt_port, settings, progress)

    def keep(self, state: State, *, pinned: bool = False) -> None:
        """Let the server run until it has long been idle or, if `pinned`, until it is stopped."""
        seconds = math.inf if pinned else IDLE_SECONDS
        self.store(state).marker.write_text(str(seconds), encoding="utf-8")

    def stop(self) -> bool:
        """Say whether it was running."""
        if self.state() is None:
            return False
        with self.lock:
            state = self.state()
            return state is not None and self.store(state).stop()

    def _is_locked(self) -> bool:
        try:
            with self.lock.acquire(timeout=0):
                return False
        except Timeout:
            return True
