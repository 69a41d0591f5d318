"""The limit that stops compression bombs, for dumps and users' files alike."""

from wikiweave.errors import LimitError

MAX_EXPANSION = 1000  # text shrinks about 5 times, and a page's history about 100 times
_FREE = 4 * 2**20


def check_expansion(name: str, stored: int, expanded: int) -> None:
    """`stored` bytes of a file have given `expanded` bytes so far."""
    if expanded > MAX_EXPANSION * stored + _FREE:
        raise LimitError(
            f"{name} expands to more than {MAX_EXPANSION} times its size, which real text "
            "never does. If you trust it, decompress it and give the result."
        )
