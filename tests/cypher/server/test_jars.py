import hashlib
import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wikiweave.cypher.server import jars
from wikiweave.errors import DownloadError
from wikiweave.tasks import silent

CONTENT = b"the bytes of a jar"


@pytest.fixture
def published(tmp_path, monkeypatch):
    """The one jar of the part `tiny`, on a mirror."""
    jar = tmp_path / "mirror/org/example/tiny/1.0/tiny-1.0-linux.jar"
    jar.parent.mkdir(parents=True)
    jar.write_bytes(CONTENT)
    listing = f"{hashlib.sha256(CONTENT).hexdigest()}  org.example:tiny:1.0:linux\n"
    (tmp_path / "tiny.sha256").write_text(listing, encoding="utf-8")
    monkeypatch.setattr(jars, "LISTINGS", tmp_path)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "mirror")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as mirror:
        threading.Thread(target=mirror.serve_forever, args=[0.01]).start()
        monkeypatch.setenv("WIKIWEAVE_MAVEN_MIRROR", f"http://127.0.0.1:{mirror.server_port}/")
        yield jar
        mirror.shutdown()


def test_a_jar_is_fetched_once_and_again_when_damaged(published, tmp_path):
    fetches = []

    def provide():
        folder = jars.provide_jars("tiny", tmp_path / "cache", lambda *step: fetches.append(step))
        return folder / published.name

    assert provide().read_bytes() == CONTENT
    provide().write_bytes(CONTENT[:5])
    assert len(fetches) == 1
    assert provide().read_bytes() == CONTENT
    assert len(fetches) == 2


def test_a_jar_with_the_wrong_sum_is_not_kept(published, tmp_path):
    published.write_bytes(CONTENT.upper())
    with pytest.raises(DownloadError, match=r"tiny-1.0-linux.jar has the wrong SHA-256"):
        jars.provide_jars("tiny", tmp_path / "cache", silent)
    assert not list((tmp_path / "cache").rglob("*.jar"))


def test_a_missing_jar_names_the_mirror_setting_but_not_its_password(
    published, tmp_path, monkeypatch
):
    published.unlink()
    mirror = os.environ["WIKIWEAVE_MAVEN_MIRROR"]
    monkeypatch.setenv("WIKIWEAVE_MAVEN_MIRROR", mirror.replace("//", "//me:hunter2@"))
    with pytest.raises(DownloadError, match=rf"^{mirror}.*404.*WIKIWEAVE_MAVEN_MIRROR"):
        jars.provide_jars("tiny", tmp_path / "cache", silent)
