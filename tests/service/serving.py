"""The real server on a free loopback port, in a thread of the test's process."""

import threading
from contextlib import contextmanager

import httpx

from wikiweave.service.context import Service
from wikiweave.service.server import address_of, listen, server_for


@contextmanager
def serving(weave, token=None, edit=False):
    """A client of the service, which knows no token."""
    with listen("127.0.0.1", 0, token) as listener:
        address = address_of(listener, None)
        server = server_for(Service(weave), token, edit)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=address, timeout=600, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()
