import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

import httpx
import pytest

from tests.service.serving import serving
from wikiweave.errors import UsageError
from wikiweave.service import guards
from wikiweave.service.context import MOST_DOCUMENTS, MOST_LINKING
from wikiweave.service.guards import MOST_BYTES, MOST_REQUESTS
from wikiweave.service.server import listen

TOKEN = "0123456789abcdef"


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("[::1]", 200), ("site.example", 400), ("localhost.example", 400)],
)
def test_the_host_header_must_name_this_machine(client, host, status):
    assert client.get("/api/health", headers={"Host": host}).status_code == status


def test_only_local_pages_may_call(client):
    local = client.get("/reconcile", headers={"Origin": "http://127.0.0.1:3333"})
    assert local.headers["Access-Control-Allow-Origin"] == "http://127.0.0.1:3333"
    for origin in ("https://site.example", "null"):
        foreign = client.post("/api/link", json={"text": "Oslo"}, headers={"Origin": origin})
        assert foreign.status_code == 403
        assert "Access-Control-Allow-Origin" not in foreign.headers


def test_a_token_goes_in_the_header_or_leads_the_path(weave):
    with serving(weave, TOKEN) as client:
        for path in ("/", "/api/health", "/static/main.js", "/reconcile"):
            assert client.get(path).status_code == 401
            assert client.get(f"/{TOKEN}x{path}").status_code == 401
            assert client.get(path, headers={"Authorization": "Bearer no"}).status_code == 401
            assert client.get(f"/{TOKEN}{path}").status_code == 200
            headers = {"Authorization": f"Bearer {TOKEN}", "Host": "site.example"}
            assert client.get(path, headers=headers).status_code == 200
        assert client.get(f"/{TOKEN}", follow_redirects=True).url.path == f"/{TOKEN}/"
        suggest = client.get(f"/{TOKEN}/reconcile").json()["suggest"]["type"]
        assert client.get(suggest["service_url"] + suggest["service_path"]).status_code == 200


@pytest.mark.parametrize(
    ("host", "token", "cause"),
    [
        ("0.0.0.0", None, "WIKIWEAVE_TOKEN"),
        ("127.0.0.1", "short", "16 or more"),
        ("my-laptop", TOKEN, "no IP address"),
    ],
)
def test_an_unsafe_start_is_refused(host, token, cause):
    with pytest.raises(UsageError, match=cause):
        listen(host, 0, token)


def test_a_taken_port_is_an_error_only_if_it_was_asked_for(monkeypatch):
    with listen("127.0.0.1", 0, None) as first:
        port = first.getsockname()[1]
        with pytest.raises(UsageError, match=f"port {port} of 127.0.0.1: it is in use"):
            listen("127.0.0.1", port, None)
        monkeypatch.setattr("wikiweave.service.server.USUAL_PORT", port)
        with listen("127.0.0.1", None, None) as second:
            assert second.getsockname()[1] != port


@pytest.mark.parametrize("path", ["/api/link", "/rest/annotate", "/nif", "/reconcile"])
def test_too_many_bytes_get_413(client, path):
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    body = b"text=" + b"a" * MOST_BYTES
    for content in (body, iter([body])):
        answer = client.post(path, content=content, headers=headers)
        assert answer.status_code == 413
        assert "10 MB" in answer.json()["detail"]


def test_too_many_documents_get_413(client):
    answer = client.post("/api/link", json=[{"text": ""}] * (MOST_DOCUMENTS + 1))
    assert answer.status_code == 413
    assert "limit is 1,000" in answer.json()["detail"]


def test_overload_gets_503_and_passes(weave):
    head = b"POST /api/link HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
    with serving(weave) as client, ExitStack() as stack:
        place = client.base_url.host, client.base_url.port
        waiting = [
            stack.enter_context(socket.create_connection(place)) for _ in range(MOST_REQUESTS)
        ]
        for each in waiting:
            each.sendall(head + b"Content-Length: 1\r\n\r\n")
            assert b"100 Continue" in each.recv(1000)
        refused = client.get("/api/health")
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        for each in waiting[:2]:
            each.sendall(b"7")
            assert b"400" in each.recv(1000)
        assert client.get("/api/health").status_code == 200


@pytest.mark.parametrize("path", ["/api/link", "/rest/annotate", "/nif", "/reconcile"])
def test_an_upload_that_stalls_gets_408_and_frees_its_place(client, monkeypatch, path):
    monkeypatch.setattr(guards, "PATIENCE", 0.2)
    monkeypatch.setattr(guards, "MOST_REQUESTS", 1)
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
    with socket.create_connection((client.base_url.host, client.base_url.port), 60) as stalled:
        stalled.sendall(f"{head}Content-Type: application/x-www-form-urlencoded\r\n\r\nt".encode())
        answer = stalled.makefile("rb").read()  # which ends as the server hangs up
    assert answer.startswith(b"HTTP/1.1 408")
    assert client.get("/api/health").status_code == 200


def test_quick_routes_answer_however_many_requests_link(client, weave, monkeypatch):
    go_on, link_many = threading.Event(), weave.link_many

    def held(*arguments, **options):
        go_on.wait()
        return link_many(*arguments, **options)

    monkeypatch.setattr(weave, "link_many", held)
    nif = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#"
    requests = [
        lambda: client.post("/api/link", json={"text": "Oslo"}),
        lambda: client.post("/nif", content=f'<urn:a> <{nif}isString> "Oslo" .'),
        lambda: client.get("/rest/annotate", params={"text": "Oslo"}),
        lambda: client.post("/rest/candidates", data={"text": "Oslo"}),
        lambda: client.post("/reconcile", data={"queries": '{"q": {"query": "Oslo"}}'}),
    ]
    with ThreadPoolExecutor(MOST_LINKING + 1) as pool:
        try:
            sent = [pool.submit(requests[n % len(requests)]) for n in range(MOST_LINKING + 1)]
            refused = next(as_completed(sent, 60)).result()
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
            for path in ("/api/health", "/api/search?q=os", "/api/concept?name=Oslo", "/reconcile"):
                assert client.get(path, timeout=60).status_code == 200
        finally:
            go_on.set()
    assert [each.result().status_code for each in sent].count(200) == MOST_LINKING


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_serve_answers_until_ctrl_c(client, sample_home):
    with subprocess.Popen(
        [sys.executable, "-m", "wikiweave", "serve", "--port", "0"],
        env=os.environ | {"WIKIWEAVE_HOME": str(sample_home), "WIKIWEAVE_TOKEN": TOKEN},
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            line = next(line for line in server.stderr if line.startswith("The explorer is at"))
            page = httpx.get(line.split()[4].replace("TOKEN", TOKEN), timeout=600, trust_env=False)
        finally:
            server.send_signal(signal.SIGINT)
        assert server.stderr.read() == "Press Ctrl-C to stop.\n"
    assert TOKEN not in line
    assert (page.status_code, server.returncode) == (200, 0)
    assert "default-src 'none'; script-src 'self';" in page.headers["Content-Security-Policy"]
