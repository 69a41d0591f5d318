"""Neo4j Browser on the local server."""

from dataclasses import replace
from urllib.parse import urlencode

from wikiweave.cypher.server.jars import provide_jars
from wikiweave.cypher.server.local import LocalServer, free_port
from wikiweave.tasks import Progress


def set_up_browser(server: LocalServer, progress: Progress) -> None:
    """Have the server offer Browser from now on, and start it."""
    if server.loaded().http_port is None:
        provide_jars("browser", server.downloads, progress)
        with server.paused(progress):
            server.save(replace(server.loaded(), http_port=free_port()))
    server.address(progress=progress)


def browser_url(server: LocalServer) -> str | None:
    """Where Browser opens. None until it is set up."""
    state = server.state()
    if state is None or state.http_port is None:
        return None
    dbms = urlencode({"dbms": f"bolt://neo4j@127.0.0.1:{state.bolt_port}"})
    return f"http://127.0.0.1:{state.http_port}/browser/?{dbms}"
