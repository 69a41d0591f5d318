"""What every route works with."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request

from wikiweave.api import Weave
from wikiweave.documents.model import Document
from wikiweave.errors import LimitError, StaleBuildError, WikiweaveError
from wikiweave.explore import Explorer

T = TypeVar("T")

MOST_DOCUMENTS = 1_000
LINKING_THREADS = 4  # more would only take turns at the interpreter, each with its own memory
MOST_LINKING = 48  # running or waiting; fewer than the guards admit, to leave room for the rest


class Service:
    """Only who starts the service chooses the model, as a method's first use trains it."""

    def __init__(
        self,
        weave: Weave,
        method: str = "full",
        model: Path | None = None,
        tagger: str | None = None,
    ) -> None:
        self.weave, self.method, self.model, self.tagger = weave, method, model, tagger
        self._threads = CapacityLimiter(LINKING_THREADS)
        self._linking = 0

    @property
    def explorer(self) -> Explorer:
        return Explorer(self.weave.knowledge)

    async def in_turn(self, answer: Callable[[], T]) -> T:
        """Run a request that links on threads kept for that, so that no other waits behind it."""
        if self._linking >= MOST_LINKING:
            raise WikiweaveError("The service is busy linking. Try again.")
        self._linking += 1
        try:
            return await to_thread.run_sync(answer, limiter=self._threads)
        finally:
            self._linking -= 1

    def link(self, documents: Sequence[Document], **options: Any) -> list[Document]:
        check_count(len(documents))
        options |= {"method": self.method, "model": self.model, "tagger": self.tagger}
        try:
            return list(self.weave.link_many(documents, **options))
        except StaleBuildError:
            return list(self.weave.link_many(documents, **options))


def check_count(documents: int) -> None:
    if documents > MOST_DOCUMENTS:
        raise LimitError(
            f"The request has {documents:,} documents or queries, and the limit is "
            f"{MOST_DOCUMENTS:,}. Send them in several."
        )


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


async def _body(request: Request) -> bytes:
    return await request.body()


Serving = Annotated[Service, Depends(_service)]
RawBody = Annotated[bytes, Depends(_body)]
