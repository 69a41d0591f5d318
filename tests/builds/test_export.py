"""`load --export`, which needs no server, and so also tries downloads, reloads and the report."""

import hashlib
import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.dumps import write_dump
from wikiweave.builds import export
from wikiweave.commands.build_report import report_lines
from wikiweave.errors import DataLossError, DownloadError
from wikiweave.home import Home

PAGES = {
    "Oslo": "'''Oslo''' is east of [[Bergen]], in [[Norway]].",
    "Bergen": "'''Bergen''' is west of [[Oslo]].",
    "Christiania": "#REDIRECT [[Oslo]]",
    "Template:Stub": "This is a stub.",
}


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    root = tmp_path / "mirror"
    for date in ("2026-10-01", "2026-11-01"):
        folder = root / "other/mediawiki_content_current/simplewiki" / date / "xml/bzip2"
        dump = write_dump(folder / f"simplewiki-{date}-p1p4.xml.bz2", PAGES, "simple", "en")
        checksum = hashlib.sha256(dump.read_bytes()).hexdigest()
        (folder / "SHA256SUMS").write_text(f"{checksum}  {dump.name}\n", encoding="utf-8")
    monkeypatch.setenv("WIKIWEAVE_DOWNLOADS", str(tmp_path / "downloads"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_wikis_name_shows_its_size_and_downloads(cli, home, mirror, tmp_path):
    out = tmp_path / "out"
    options = ["--mirror", mirror, "--date", "2026-10-01", "--workers", 1, "--memory", "2GB"]
    result = cli("load", "simplewiki", "--export", out, *options, home=home)
    assert result.returncode == 0, result.stderr
    # The indented lines say which tables the mirror lacks.
    size, disk, download, *_ = (line for line in result.stderr.splitlines() if line[:1] != " ")
    assert size.startswith("simplewiki of 2026-10-01: 1 file, ")
    assert disk.startswith("This needs about ")
    assert download.startswith("Downloading simplewiki")
    report = json.loads(result.stdout)
    assert [(wiki["wiki"], wiki["date"]) for wiki in report["wikis"]] == [("simple", "2026-10-01")]
    assert report["command"] in (out / "import.sh").read_text(encoding="utf-8")
    assert list(out.glob("nodes/Concept/*.parquet"))
    assert not Home(home).neo4j.exists()


def test_too_little_disk_stops_before_the_download(home, mirror, tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(DownloadError, match=r"1\.0 kB are free.*--yes"):
        export(Home(home), ["simplewiki"], tmp_path / "out", mirror=mirror)
    assert not list(tmp_path.glob("downloads/**/*.bz2"))


def test_reloads_take_the_disk_of_one(home, tmp_path):
    def files_after_reload(number):
        dump = write_dump(tmp_path / "enwiki.xml", PAGES | {f"Page {number}": "New."})
        export(Home(home), [dump], tmp_path / f"out{number}")
        return [path for path in home.rglob("*") if path.is_file()]

    first, second = files_after_reload(1), files_after_reload(2)
    assert len(first) == len(second)
    assert first != second


def test_an_export_spares_the_tables_of_earlier_ones(home, tmp_path):
    export(Home(home), [write_dump(tmp_path / "enwiki.xml", PAGES)], tmp_path / "en")
    export(Home(home), [write_dump(tmp_path / "dewiki.xml", PAGES, "de")], tmp_path / "de")
    [tables] = Home(home).wikis.glob("en.*")
    page = write_dump(tmp_path / "page.xml", {"Tromsø": "It is north of [[Bergen]]."})
    with pytest.raises(DataLossError, match="earlier export, 2 of the 2 articles of the wiki en"):
        export(Home(home), [page], tmp_path / "page")
    assert tables.is_dir()
    assert not (tmp_path / "page").exists()


def test_report_for_people(home, tmp_path):
    write_dump(tmp_path / "dumps" / "enwiki.xml", PAGES)
    (tmp_path / "dumps" / "notes.txt").write_text("Buy milk.", encoding="utf-8")
    report = export(Home(home), [tmp_path / "dumps"], tmp_path / "out")
    lines = [" ".join(line.split()) for line in report_lines(report)]
    lines = [line for line in lines if not line.startswith("Without ")]
    assert lines[:3] == ["Wiki en of 2026-01-01", "2 article", "1 redirect"]
    assert {"2 Concept", "2 LINKS_TO", "1 skipped: red links"} <= set(lines)
    assert any(line.startswith("1 skipped: ") and "namespace" in line for line in lines)
    assert f"{tmp_path / 'dumps' / 'notes.txt'}: not a dump" in lines
