"""Failures that a user can act on. Each message names the thing, the cause and the remedy."""

import re
from collections.abc import Iterable


class WikiweaveError(Exception):
    """The base of all errors that commands print without a traceback."""


class UsageError(WikiweaveError):
    """Options or arguments that do not fit together."""


class DataLossError(UsageError):
    """A command would destroy something that the user did not name."""

    def __init__(self, losses: Iterable[str]) -> None:
        self.listed = "".join(f"\n  - {loss}" for loss in losses)
        super().__init__(
            f"Nothing was changed, because this would destroy:{self.listed}\n"
            "If that is what you want, add --force."
        )


class InputError(WikiweaveError):
    """A user's file or document cannot be read."""


class LimitError(InputError):
    """Input is past a stated limit of size or nesting."""


class SurrogateError(InputError):
    """A string has what no encoding can store. Python puts that for a byte it cannot decode."""

    @classmethod
    def of(cls, what: str, error: UnicodeEncodeError) -> "SurrogateError":
        return cls(
            f"{what} has {error.object[error.start]!a}, which is half of a surrogate pair or a "
            "byte that was not decoded. Give it as valid Unicode, in UTF-8."
        )


class DumpError(InputError):
    """A dump is missing, cut off, or lacks a file that it depends on."""


class DownloadError(WikiweaveError):
    """A dump or a part of Neo4j could not be fetched whole."""

    def __init__(self, message: str) -> None:
        # A company's mirror may have a password in its address.
        super().__init__(re.sub(r"(?<=://)[^/\s]*@", "", message))


class DatabaseError(WikiweaveError):
    """Neo4j could not be started or reached, or refused the work."""


class UnavailableError(DatabaseError):
    """Neo4j does not answer now; the same call may work later."""


class WorkerError(WikiweaveError):
    """Worker processes, here or on a Dask cluster, died or cannot be used."""


class NoGraphError(WikiweaveError):
    """Nothing has been loaded yet."""


class StaleBuildError(WikiweaveError):
    """A load replaced the graph while a job was using it."""


class NotFoundError(WikiweaveError):
    """The graph has nothing by that name or id."""


class ModelError(WikiweaveError):
    """A model cannot be read or trained."""


class FormatVersionError(WikiweaveError):
    """A graph, model or table was written by a newer release."""
