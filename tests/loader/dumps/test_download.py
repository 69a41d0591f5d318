"""Downloads, from a server on loopback that is laid out like Wikimedia's."""

import hashlib
import json
import random
import re
import shutil
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from wikiweave.builds.inputs import describe
from wikiweave.errors import DownloadError, UsageError
from wikiweave.loader.dumps import mirror
from wikiweave.loader.dumps.catalogue import EXTRAS, RemoteFile
from wikiweave.loader.dumps.download import Plan, download, is_wiki_name, plan_download

EXPORTS = "/other/mediawiki_content_current/xxwiki"
FIRST = "xxwiki-2026-11-01-p1p9.xml.bz2"


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.faults = defaultdict(list)  # by file name, one for each coming GET
        self.requests = []
        self.gate = threading.Semaphore(3)

    def export(self, date, parts=2, finished=True):
        folder = f"{EXPORTS}/{date}/xml/bzip2"
        names = [f"xxwiki-{date}-p{10 * n + 1}p{10 * n + 9}.xml.bz2" for n in range(parts)]
        sums = [f"{self.add(folder, name, hashlib.sha256)}  ./{name}\n" for name in names]
        if finished:
            self.files[f"{folder}/SHA256SUMS"] = "".join(sums).encode()

    def run(self, date, done, waiting=()):
        jobs = {}
        for end in [*done, *waiting]:
            name = f"xxwiki-{date}-{end}"
            files = {name: {"sha1": self.add(f"/xxwiki/{date}", name, hashlib.sha1)}}
            job = "articlesdump" if end == "pages-articles.xml.bz2" else end
            jobs[job] = {"status": "done" if end in done else "in-progress", "files": files}
        jobs["skipped"] = {"status": "skipped"}
        self.files[f"/xxwiki/{date}/dumpstatus.json"] = json.dumps({"jobs": jobs}).encode()

    def add(self, folder, name, algorithm):
        self.files[f"{folder}/{name}"] = content(name)
        return algorithm(content(name)).hexdigest()

    def gets(self, name):
        return [headers for path, headers in self.requests if path.endswith(name)]


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.answer(200, self.server.files[self.path], sent=0)

    def do_GET(self):
        server = self.server
        server.requests.append((self.path, self.headers))
        if self.path.endswith("/"):
            below = [name[len(self.path) :] for name in server.files if name.startswith(self.path)]
            links = "".join(f'<a href="{name.split("/")[0]}/">x</a>\n' for name in below)
            return self.answer(200 if below else 404, links.encode())
        if self.path not in server.files:
            return self.answer(404)
        faults = server.faults[self.path.rpartition("/")[2]]
        fault = faults.pop(0) if faults else None
        if isinstance(fault, int):
            return self.answer(fault)
        if fault == "slow":
            if not server.gate.acquire(blocking=False):
                return self.answer(429)
            time.sleep(0.05)
            server.gate.release()
        body = server.files[self.path]
        asked = fault != "no ranges" and re.match(r"bytes=(\d+)-", self.headers.get("Range", ""))
        body = body[int(asked[1]) :] if asked else body
        body = body[::-1] if fault == "corrupt" else body
        return self.answer(206 if asked else 200, body, 1000 if fault == "break" else None)

    def answer(self, status, body=b"", sent=None):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if status == 429:
            self.send_header("Retry-After", "0")
        self.end_headers()
        self.wfile.write(body[:sent])

    def log_message(self, *args):
        pass


def content(name):
    return random.Random(name).randbytes(20_000)


@pytest.fixture
def server(monkeypatch):
    with Server() as server:
        monkeypatch.setattr(mirror, "FIRST_PAUSE", 0)
        monkeypatch.setenv("WIKIWEAVE_DUMP_MIRROR", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        server.export("2026-11-01")
        yield server
        server.shutdown()


def fetch(folder, **options):
    paths = download(plan_download("xxwiki", **options), folder)
    assert all(path.read_bytes() == content(path.name) for path in paths)
    return paths


def test_the_plan_is_the_newest_finished_export_with_its_tables(server, tmp_path):
    server.export("2026-10-01")
    server.export("2026-12-01", finished=False)
    server.run("20261101", [*EXTRAS.values(), "pagelinks.sql.gz"], ["pages-articles.xml.bz2"])
    server.run("20261201", EXTRAS.values())
    plan = plan_download("xxwiki")
    assert (plan.date, plan.missing, plan.size) == ("2026-11-01", [], 8 * 20_000)
    assert [file.name for file in plan.files] == [
        FIRST,
        "xxwiki-2026-11-01-p11p19.xml.bz2",
        *(f"xxwiki-20261101-{end}" for end in EXTRAS.values()),
    ]
    assert plan.disk_needed(tmp_path) > plan.remaining(tmp_path) == plan.size
    assert not server.gets(FIRST)


def test_the_articles_dump_is_taken_while_it_is_as_new(server, tmp_path):
    export = fetch(tmp_path)
    server.run("20261001", ["pages-articles.xml.bz2"])
    assert plan_download("xxwiki").files[0].name == FIRST
    server.run("20261101", ["pages-articles.xml.bz2"])
    [path] = fetch(tmp_path)
    assert path.name == "xxwiki-20261101-pages-articles.xml.bz2"
    assert list(export[0].parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("pages", "gigabytes"), [("20261101-pages-articles", 25.8), ("2026-11-01-p1p9", 45)]
)
def test_the_estimate_for_english_is_the_manuals(tmp_path, pages, gigabytes):
    sizes = {f"{pages}.xml.bz2": gigabytes, "langlinks.sql.gz": 0.6, "categorylinks.sql.gz": 4}
    files = [RemoteFile(f"enwiki-{name}", "", int(size * 1e9), "") for name, size in sizes.items()]
    needed = Plan("enwiki", "2026-11-01", files, []).disk_needed(tmp_path)
    for manual in ("README.md", "docs/performance.md"):
        text = (Path(__file__).parents[3] / manual).read_text("utf-8")
        assert f"{round(needed / 1e9, -1):.0f} GB" in text


def test_files_arrive_once_with_progress_and_a_user_agent(server, tmp_path, monkeypatch):
    monkeypatch.setenv("WIKIWEAVE_CONTACT", "ola@example.org")
    server.run("20261101", EXTRAS.values())
    plan, reports = plan_download("xxwiki"), []
    paths = download(plan, tmp_path, lambda *report: reports.append(report))
    assert reports[-1] == ("Downloading xxwiki", plan.size, plan.size)
    assert fetch(tmp_path) == paths
    [headers] = server.gets(FIRST)
    assert re.fullmatch(r"wikiweave/\S+ \(ola@example.org\) httpx/\S+", headers["User-Agent"])


def test_tables_that_are_not_published_are_named(server, tmp_path):
    assert plan_download("xxwiki").missing == list(EXTRAS)
    assert "Without page_props, concepts get no" in describe(plan_download("xxwiki"), tmp_path)
    server.run("20261101", ["langlinks.sql.gz", "categorylinks.sql.gz"], ["linktarget.sql.gz"])
    assert plan_download("xxwiki").missing == [key for key in EXTRAS if key != "langlinks"]


def test_an_earlier_run_gives_the_tables_while_the_newest_is_under_way(server, tmp_path):
    server.run("20261001", EXTRAS.values())
    server.run("20261101", ["redirect.sql.gz"], ["langlinks.sql.gz"])
    plan = plan_download("xxwiki")
    assert plan.files[2].name == "xxwiki-20261001-langlinks.sql.gz"
    assert describe(plan, tmp_path).startswith("xxwiki of 2026-11-01, with tables of 2026-10-01")


def test_tables_are_found_by_their_checksums_without_a_status_file(server, tmp_path):
    name = "xxwiki-20261101-langlinks.sql.gz"
    sums = f"{server.add('/xxwiki/20261101', name, hashlib.sha1)}  {name}\n"
    server.files["/xxwiki/20261101/xxwiki-20261101-sha1sums.txt"] = sums.encode()
    assert fetch(tmp_path)[-1].name == name


@pytest.mark.parametrize("date", ["2026-05-01", "20260501"])
def test_a_date_without_an_export_takes_the_older_kind_of_dump(server, tmp_path, date):
    server.run("20260501", ["pages-articles.xml.bz2"])
    [path] = fetch(tmp_path, date=date)
    assert path.name == "xxwiki-20260501-pages-articles.xml.bz2"


def test_a_newer_download_replaces_the_older(server, tmp_path):
    old = fetch(tmp_path)
    server.export("2026-12-01")
    assert fetch(tmp_path)[0].parent.name == "2026-12-01"
    assert not old[0].parent.exists()


def test_broken_connections_resume_where_they_stopped(server, tmp_path):
    server.faults[FIRST] = ["break"] * 8
    fetch(tmp_path)
    ranges = [headers["Range"] for headers in server.gets(FIRST)]
    assert ranges == [f"bytes={start}-" for start in range(0, 9000, 1000)]


@pytest.mark.parametrize("faults", [[429, 503], ["break", "no ranges"], ["corrupt"]])
def test_passing_faults_are_retried(server, tmp_path, faults):
    server.faults[FIRST] = list(faults)
    fetch(tmp_path)
    assert not server.faults[FIRST]


@pytest.mark.parametrize(
    ("faults", "message", "resumed_at"),
    [
        (["break", *[503] * 6], "HTTP 503", 1000),
        ([403], "WIKIWEAVE_CONTACT", 0),
        (["corrupt"] * 2, "wrong checksum", 0),
    ],
)
def test_a_failed_download_says_why_and_resumes(server, tmp_path, faults, message, resumed_at):
    server.faults[FIRST] = list(faults)
    with pytest.raises(DownloadError, match=f"{FIRST}.*{message}"):
        fetch(tmp_path)
    assert not list(tmp_path.rglob(FIRST))
    fetch(tmp_path)
    assert server.gets(FIRST)[-1]["Range"] == f"bytes={resumed_at}-"


def test_no_more_than_three_connections_even_from_two_loads(server, tmp_path):
    server.export("2026-11-01", parts=9)
    plan = plan_download("xxwiki")
    server.faults.update({file.name: ["slow"] for file in plan.files})
    other = threading.Thread(target=download, args=(plan, tmp_path))
    other.start()
    download(plan, tmp_path)
    other.join()
    assert [len(server.gets(file.name)) for file in plan.files] == [1] * 9


def test_too_little_disk_is_found_first(server, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=30_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with pytest.raises(DownloadError, match="Free some space"):
        fetch(tmp_path)
    assert not server.gets(FIRST)


def test_a_path_among_the_checksums_is_refused(server):
    sums = f"{EXPORTS}/2026-11-01/xml/bzip2/SHA256SUMS"
    server.files[sums] = server.files[sums].replace(b"./", b"../")
    with pytest.raises(DownloadError, match="no plain file name"):
        plan_download("xxwiki")


def test_wrong_names_dates_and_mirrors(server):
    assert is_wiki_name("zh_yuewiki")
    assert not is_wiki_name("enwiki.xml")
    with pytest.raises(DownloadError, match=r"no finished dump of yywiki\. Check the name"):
        plan_download("yywiki")
    with pytest.raises(DownloadError, match="lists these dates: 2026-11-01"):
        plan_download("xxwiki", date="2020-01-01")
    with pytest.raises(UsageError, match="no date"):
        plan_download("xxwiki", date="1/11/2026")
    with pytest.raises(UsageError, match="no web address"):
        plan_download("xxwiki", mirror="mirror")


def test_a_server_that_is_down(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(DownloadError, match="could not be fetched"):
        plan_download("xxwiki")


def test_a_mirrors_password_stays_out_of_errors():
    error = DownloadError("https://me:s3cr@t@mirror.example/a@b was answered with HTTP 500.")
    assert str(error) == "https://mirror.example/a@b was answered with HTTP 500."
