"""The local server of one home: which store it serves, on which ports, and with what password."""

import json
import math
import os
import secrets
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import psutil
from filelock import FileLock, Timeout

from wikiweave.cypher.connection import NO_GRAPH, Address
from wikiweave.cypher.server.store import Store
from wikiweave.errors import DatabaseError, FormatVersionError, NoGraphError
from wikiweave.tasks import Progress, silent

STATE_FORMAT = 1
IDLE_SECONDS = 30 * 60

# Browser calls several outside hosts even with its telemetry off.
BROWSER_POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval' ws://127.0.0.1:*"


@dataclass(frozen=True)
class State:
    """Replacing this file is the cutover from one graph to another."""

    password: str
    bolt_port: int
    memory: int
    store: str = ""  # the name of its folder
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
        self.state_file = folder / "server.json"
        self.lock = FileLock(folder / "server.lock")  # held to start or stop it, or cut over

    def __reduce__(self) -> tuple[type["LocalServer"], tuple[Path, Path]]:
        return LocalServer, (self.folder, self.downloads)

    def state(self) -> State | None:
        try:
            fields = json.loads(self.state_file.read_bytes())
            if fields["format"] > STATE_FORMAT:
                raise FormatVersionError(
                    f"{self.state_file} has format {fields['format']}, and this release reads "
                    f"format {STATE_FORMAT}. Upgrade wikiweave."
                )
            return State(**fields)
        except FileNotFoundError:
            return None
        except (ValueError, KeyError, TypeError) as error:
            raise DatabaseError(
                f"{self.state_file} is damaged. Move {self.folder} away, then load or restore."
            ) from error

    def loaded(self) -> State:
        state = self.state()
        if state is None:
            raise NoGraphError(NO_GRAPH)
        return state

    def save(self, state: State) -> None:
        draft = self.state_file.with_suffix(".new")
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as file:
            json.dump(asdict(state), file, indent=2)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.state_file)

    def store(self, state: State) -> Store:
        memory = min(state.memory, psutil.virtual_memory().total)
        return Store(self.folder / state.store, self.downloads, memory)

    def is_running(self) -> bool:
        state = self.state()
        return state is not None and self.store(state).listens_on(state.bolt_port)

    def address(self, writable: bool = False, progress: Progress = silent) -> Address:
        """Where the server answers, after starting it if need be."""
        return replace(self._serving(writable, progress).address, revive=self.address)

    def _serving(self, writable: bool, progress: Progress) -> State:
        while True:
            state = self.loaded()
            store = self.store(state)
            if store.listens_on(state.bolt_port):
                with suppress(FileNotFoundError):
                    os.utime(store.marker)
                    return state
                # Without a marker, a load has it open to read what users added.
                if not writable and self._is_locked():
                    return state
            with suppress(Timeout), self.lock.acquire(timeout=0.1):
                return self.start(progress)

    def start(self, progress: Progress = silent, *, pinned: bool = False) -> State:
        self.loaded()
        with self.lock:
            state = self.loaded()
            store = self.store(state)
            if not (store.marker.exists() and store.listens_on(state.bolt_port)):
                progress("Starting Neo4j", 0, None)
                store.stop()  # one whose starter was killed
                state = self.claim_ports(state)
                self.launch(state, progress)
            self.keep(state, pinned=pinned or self.is_pinned())
            return state

    def claim_ports(self, state: State) -> State:
        """Move to other ports if somebody has taken ours."""
        http_port = state.http_port and free_port(state.http_port)
        moved = replace(state, bolt_port=free_port(state.bolt_port), http_port=http_port)
        if moved != state:
            self.save(moved)
        return moved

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

    def is_pinned(self) -> bool:
        marker = self.store(self.loaded()).marker
        return self.is_running() and marker.exists() and marker.read_bytes() == b"inf"

    def stop(self) -> bool:
        """Say whether it was running."""
        if self.state() is None:
            return False
        with self.lock:
            return self.store(self.loaded()).stop()

    @contextmanager
    def paused(self, progress: Progress) -> Iterator[None]:
        """Keep the server down for a while. If it was running, it then runs again."""
        with self.lock:
            running = self.is_running()
            pinned = running and self.is_pinned()
            self.stop()
            try:
                yield
            except BaseException:
                if pinned:  # its clients may be other programs, which cannot start it
                    with suppress(DatabaseError, OSError):
                        self.start(progress, pinned=True)
                raise
            if running:
                self.start(progress, pinned=pinned)

    def _is_locked(self) -> bool:
        try:
            with self.lock.acquire(timeout=0):
                return False
        except Timeout:
            return True
