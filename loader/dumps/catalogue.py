"""Which files the dump server has for a wiki.

The articles dump, SQL tables and siteinfo come from dump runs, which are being wound down, so any
of them may be missing. The monthly Content File Exports hold the pages too, in all namespaces.
"""

import json
import re
from dataclasses import dataclass

import httpx

from wikiweave.errors import DownloadError
from wikiweave.loader.dumps.mirror import fetch_size, fetch_text

# The `page` table is left out: it only adds titles that the XML lacks.
EXTRAS = {
    "langlinks": "langlinks.sql.gz",
    "page_props": "page_props.sql.gz",
    "redirect": "redirect.sql.gz",
    "categorylinks": "categorylinks.sql.gz",
    "linktarget": "linktarget.sql.gz",
    "siteinfo": "siteinfo-namespaces.json.gz",
}

_FILE_NAME = re.compile(r"\w[\w.-]*", re.ASCII)
_CHECKSUM = re.compile(r"([0-9a-fA-F]{40}|[0-9a-fA-F]{64}) +\*?(?:\./)?(.+)")


@dataclass(frozen=True)
class RemoteFile:
    name: str
    url: str
    size: int
    checksum: str  # SHA-1 or SHA-256, in hexadecimal


@dataclass(frozen=True)
class Catalogue:
    """Dates are YYYY-MM-DD throughout."""

    client: httpx.Client
    mirror: str
    wiki: str  # the database's name

    def export_dates(self) -> list[str]:
        return self._dates(self._exports())

    def run_dates(self) -> list[str]:
        return self._dates(f"{self.mirror}/{self.wiki}")

    def export(self, date: str) -> list[RemoteFile]:
        """The pages of a Content File Export, whose checksums are written last."""
        folder = f"{self._exports()}/{date}/xml/bzip2"
        checksums = self._checksums(f"{folder}/SHA256SUMS")
        return self._files(folder, {k: v for k, v in checksums.items() if k.endswith(".bz2")})

    def articles(self, date: str) -> list[RemoteFile]:
        """The pages of a run, without users' pages and talk."""
        jobs = self._finished_jobs(date) or {}
        found = jobs.get("articlesdump") or jobs.get("articlesmultistreamdump") or {}
        return self._files(self._run(date), {k: v for k, v in found.items() if ".xml" in k})

    def extras(self, date: str) -> dict[str, RemoteFile]:
        """A run's finished tables and siteinfo, by their keys in EXTRAS."""
        prefix = f"{self.wiki}-{date.replace('-', '')}-"
        if (jobs := self._finished_jobs(date)) is None:
            checksums = self._checksums(f"{self._run(date)}/{prefix}sha1sums.txt")
        else:
            checksums = {name: sha1 for files in jobs.values() for name, sha1 in files.items()}
        names = {key: prefix + end for key, end in EXTRAS.items() if prefix + end in checksums}
        if not {"categorylinks", "linktarget"} <= names.keys():  # neither is of use alone
            names.pop("categorylinks", None)
            names.pop("linktarget", None)
        files = self._files(self._run(date), {name: checksums[name] for name in names.values()})
        return dict(zip(names, files, strict=True))

    def _exports(self) -> str:
        return f"{self.mirror}/other/mediawiki_content_current/{self.wiki}"

    def _run(self, date: str) -> str:
        return f"{self.mirror}/{self.wiki}/{date.replace('-', '')}"

    def _dates(self, folder: str) -> list[str]:
        listing = fetch_text(self.client, f"{folder}/") or ""
        found = re.findall(r'href="(?:[^"]*/)?(20\d\d)-?(\d\d)-?(\d\d)/?"', listing)
        return sorted({"-".join(date) for date in found}, reverse=True)

    def _checksums(self, url: str) -> dict[str, str]:
        lines = (fetch_text(self.client, url) or "").splitlines()
        return {found[2]: found[1] for line in lines if (found := _CHECKSUM.match(line.strip()))}

    def _finished_jobs(self, date: str) -> dict[str, dict[str, str]] | None:
        url = f"{self._run(date)}/dumpstatus.json"
        if (status := fetch_text(self.client, url)) is None:
            return None
        try:
            return {
                name: {file: about["sha1"] for file, about in job["files"].items()}
                for name, job in json.loads(status)["jobs"].items()
                if job["status"] == "done"
                and all("sha1" in about for about in job.get("files", {"": {}}).values())
            }
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise DownloadError(f"{url} is no dump status. Use another --mirror.") from error

    def _files(self, folder: str, checksums: dict[str, str]) -> list[RemoteFile]:
        files = []
        for name, checksum in checksums.items():
            if not _FILE_NAME.fullmatch(name):
                raise DownloadError(
                    f"{folder} lists {name!r}, which is no plain file name. Use another --mirror."
                )
            url = f"{folder}/{name}"
            files.append(RemoteFile(name, url, fetch_size(self.client, url), checksum.lower()))
        return files
