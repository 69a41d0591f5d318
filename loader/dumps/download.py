"""A wiki's name becomes its dump files on disk: first a plan with sizes, then the download."""

import datetime
import hashlib
import re
import shutil
import threading
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
from filelock import FileLock, Timeout

from wikiweave.errors import DownloadError, UsageError
from wikiweave.loader.dumps.catalogue import EXTRAS, Catalogue, RemoteFile
from wikiweave.loader.dumps.files import losses
from wikiweave.loader.dumps.mirror import CONNECTIONS, mirror_url, open_client, retried
from wikiweave.tasks import Progress, silent

# The most that a load takes at once, scratch files included; see docs/performance.md.
_DISK_FOR_ANY = 10**9
_DISK_FOR_XML = 6  # for each compressed byte
_DISK_FOR_LANGLINKS = 40
_USED_OF_EXPORT = 0.6  # the rest is users' pages and talk
_RUNS_TRIED = 3


@dataclass(frozen=True)
class Plan:
    name: str  # `simplewiki`
    date: str  # of the pages, as YYYY-MM-DD
    files: list[RemoteFile]
    missing: list[str]  # the SQL tables and siteinfo that are not published
    tables_date: str | None = None

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def losses(self) -> dict[str, str]:
        return losses(EXTRAS.keys() - self.missing)

    def paths(self, folder: Path) -> list[Path]:
        return [folder / "dumps" / self.name / self.date / file.name for file in self.files]

    def remaining(self, folder: Path) -> int:
        """The bytes that are not downloaded yet."""
        return self.size - sum(_size(path) or _size(_draft(path)) for path in self.paths(folder))

    def disk_needed(self, folder: Path) -> int:
        """A rough estimate of the free space that downloading and loading take together."""
        loaded = sum(file.size * _disk_factor(file.name) for file in self.files)
        return self.remaining(folder) + _DISK_FOR_ANY + round(loaded)


def _disk_factor(name: str) -> float:
    if ".xml" in name:
        return _DISK_FOR_XML * (1 if "-pages-articles" in name else _USED_OF_EXPORT)
    return _DISK_FOR_LANGLINKS if name.endswith(EXTRAS["langlinks"]) else 1


def is_wiki_name(word: str) -> bool:
    return re.fullmatch(r"[a-z][a-z_]+wiki", word) is not None


def plan_download(wiki_name: str, *, date: str | None = None, mirror: str | None = None) -> Plan:
    """The newest finished dump, or that of `date`, with the tables published by then.

    Of one date, the articles dump comes before the export, which is up to twice as large.
    """
    if not is_wiki_name(wiki_name):
        raise UsageError(f"{wiki_name} is no wiki's name, such as simplewiki or dewiki.")
    wanted = _iso_date(date) if date else None
    with open_client() as client:
        catalogue = Catalogue(client, mirror_url(mirror), wiki_name)
        runs = catalogue.run_dates()
        dates = sorted({*catalogue.export_dates(), *runs}, reverse=True)
        for candidate in [wanted] if wanted else dates:
            if pages := catalogue.articles(candidate) or catalogue.export(candidate):
                run, extras = _extras(catalogue, [it for it in runs if it <= candidate])
                missing = [key for key in EXTRAS if key not in extras]
                return Plan(wiki_name, candidate, [*pages, *extras.values()], missing, run)
    remedy = (
        f"It lists these dates: {', '.join(dates)}."
        if dates
        else "Check the name, which is like simplewiki or dewiki, and the mirror."
    )
    when = f" from {wanted}" if wanted else ""
    raise DownloadError(f"{catalogue.mirror} has no finished dump of {wiki_name}{when}. {remedy}")


def download(plan: Plan, folder: Path, progress: Progress = silent) -> list[Path]:
    """Fetches what `folder` lacks, checks it, and then deletes the wiki's older downloads."""
    paths = plan.paths(folder)
    destination = paths[0].parent
    destination.mkdir(parents=True, exist_ok=True)
    # One lock for all wikis also keeps two loads together within the limit on connections.
    lock = FileLock(folder / "dumps" / ".lock")
    while not lock.is_locked:
        try:
            lock.acquire(timeout=1)
        except Timeout:
            progress("Waiting for another download", 0, None)
    try:
        needed, free = plan.remaining(folder), shutil.disk_usage(destination).free
        if needed > free:
            raise DownloadError(
                f"{plan.name} needs {needed / 1e9:,.1f} GB in {destination}, where "
                f"{free / 1e9:,.1f} GB are free. Free some space and run it again."
            )
        _fetch_all(plan, folder, progress)
        for other in destination.parent.glob("????-??-??"):
            if other.name < plan.date:
                shutil.rmtree(other, ignore_errors=True)
        # The export of the same date, or tables of an earlier run, which these replace.
        for other in {*destination.glob(f"*{plan.name}-*")} - {*paths}:
            other.unlink()
    finally:
        lock.release()
    return paths


def _iso_date(date: str) -> str:
    try:
        return datetime.date.fromisoformat(date).isoformat()
    except ValueError as error:
        raise UsageError(f"{date} is no date. Write it like 2026-11-01.") from error


def _extras(catalogue: Catalogue, runs: list[str]) -> tuple[str | None, dict[str, RemoteFile]]:
    """All from one run, so that their ids agree: the newest, unless an older one has more."""
    date, best = None, dict[str, RemoteFile]()
    for run in runs[:_RUNS_TRIED]:
        if len(found := catalogue.extras(run)) > len(best):
            date, best = run, found
        if len(best) == len(EXTRAS):
            break
    return date, best


def _fetch_all(plan: Plan, folder: Path, progress: Progress) -> None:
    stop = threading.Event()
    with open_client() as client, ThreadPoolExecutor(CONNECTIONS) as pool:
        pending = {
            pool.submit(_fetch, client, file, path, stop)
            for file, path in zip(plan.files, plan.paths(folder), strict=True)
            if not path.exists()
        }
        try:
            while pending:
                done, pending = wait(pending, 0.25, FIRST_EXCEPTION)
                for future in done:
                    future.result()
                progress(f"Downloading {plan.name}", plan.size - plan.remaining(folder), plan.size)
        finally:
            stop.set()


def _fetch(client: httpx.Client, file: RemoteFile, path: Path, stop: threading.Event) -> None:
    """A file gets its name only once its checksum is right."""
    draft = _draft(path)
    for _ in range(2):  # what an earlier attempt left may be what is damaged
        draft.touch()
        while _size(draft) < file.size and not stop.is_set():
            retried(file.url, lambda: _append(client, file, draft, stop), stop.wait)
        if stop.is_set():
            return
        with draft.open("rb") as written:
            found = hashlib.file_digest(written, "sha1" if len(file.checksum) == 40 else "sha256")
        if found.hexdigest() == file.checksum:
            draft.replace(path)
            return
        draft.unlink()
    raise DownloadError(
        f"{file.url} came twice with the wrong checksum. Try again later, or use another --mirror."
    )


def _append(client: httpx.Client, file: RemoteFile, draft: Path, stop: threading.Event) -> None:
    """Fails only if it gains nothing, so that a long download survives any number of breaks."""
    if stop.is_set():
        return
    start = _size(draft)
    with client.stream("GET", file.url, headers={"Range": f"bytes={start}-"}) as response:
        resumed = response.raise_for_status().status_code == httpx.codes.PARTIAL_CONTENT
        with draft.open("ab" if resumed else "wb") as output, suppress(httpx.TransportError):
            for chunk in response.iter_raw():
                output.write(chunk)
                if stop.is_set() or output.tell() > file.size:
                    return
    if _size(draft) <= start:
        raise httpx.ReadError("the connection keeps breaking")


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.part")


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0
