"""Neo4j's jars: fetched from a Maven repository, and checked against the sums listed here."""

import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from wikiweave.errors import DownloadError
from wikiweave.tasks import Progress

LISTINGS = Path(__file__).parent


@dataclass(frozen=True)
class Jar:
    sha256: str
    group: str
    artifact: str
    version: str
    classifier: str = ""

    @property
    def filename(self) -> str:
        return "-".join(filter(None, (self.artifact, self.version, self.classifier))) + ".jar"

    def is_in(self, path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256


def provide_jars(part: str, downloads: Path, progress: Progress) -> Path:
    """The folder with the jars of the `server` or the `browser`. Damaged ones are replaced."""
    listing = (LISTINGS / f"{part}.sha256").read_text(encoding="utf-8")
    jars = [Jar(*line.replace(":", " ").split()) for line in listing.splitlines()]
    folder = downloads / "neo4j" / f"{part}-{hashlib.sha256(listing.encode()).hexdigest()[:8]}"
    folder.mkdir(parents=True, exist_ok=True)
    checked = folder / "checked.txt"
    with FileLock(folder / "lock"):
        if not checked.is_file() or checked.read_bytes() != _sizes_and_times(folder):
            if missing := [jar for jar in jars if not jar.is_in(folder / jar.filename)]:
                _download(missing, folder, progress)
            for outdated in folder.glob("*.jsa"):  # see `class_archive`
                outdated.unlink()
            checked.write_bytes(_sizes_and_times(folder))
    return folder


def _sizes_and_times(folder: Path) -> bytes:
    """What changes with any jar, and is quicker to read than all their bytes."""
    states = (jar.stat() for jar in sorted(folder.glob("*.jar")))
    return "".join(f"{state.st_size} {state.st_mtime_ns}\n" for state in states).encode()


def _download(jars: list[Jar], folder: Path, progress: Progress) -> None:
    # jgo knows where a jar lies. It would also fetch it, but over two new TLS connections for
    # each, which takes ten times as long.
    import httpx
    from jgo.maven import MavenContext

    maven = MavenContext(repo_cache=folder)
    mirror = os.environ.get("WIKIWEAVE_MAVEN_MIRROR", "").rstrip("/")
    repository = mirror or maven.remote_repos["central"]
    remedy = "Run the command again, or set WIKIWEAVE_MAVEN_MIRROR to another Maven repository."

    def fetch(jar: Jar) -> None:
        component = maven.project(jar.group, jar.artifact).at_version(jar.version)
        try:
            response = client.get(f"{repository}/{component.path_prefix.as_posix()}/{jar.filename}")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise DownloadError(
                f"Neo4j's {jar.filename} did not arrive: {error}. {remedy}"
            ) from error
        if not response.is_success:
            raise DownloadError(f"{response.url} answered {response.status_code}. {remedy}")
        if hashlib.sha256(response.content).hexdigest() != jar.sha256:
            raise DownloadError(f"Neo4j's {jar.filename} has the wrong SHA-256 sum. {remedy}")
        (folder / jar.filename).write_bytes(response.content)

    with httpx.Client(timeout=30, follow_redirects=True) as client, ThreadPoolExecutor(8) as pool:
        for done, _ in enumerate(pool.map(fetch, jars), 1):
            progress("Fetching Neo4j", done, len(jars))
