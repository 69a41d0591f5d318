"""What every route works with."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from fastapi import Depends, Request

from wikiweave.api import Weave
from wikiweave.documents.model import Document
from wikiweave.errors import LimitError, StaleBuildError
from wikiweave.explore import Explorer

MOST_DOCUMENTS = 1_000


@dataclass(frozen=True)
class Service:
    """Only who starts the service chooses the model, as a method's first use trains it."""

    weave: Weave
    method: str = "full"
    model: Path | None = None

    @property
    def explorer(self) -> Explorer:
        return Explorer(self.weave)

    def link(self, documents: Sequence[Document], **options: Any) -> list[Document]:
        check_count(len(documents))
        options |= {"method": self.method, "model": self.model}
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
