"""Grow a larger wiki from real dumps: `python -m bench.grow FOLDER DUMP... [--copies 10]`.

The first copy is the input. In each further one every page has a new title, and a word or link
target that the input has n times is a new one with a chance of 0.7 / n. So rare words and targets
multiply, as they do by Heaps' law, while common ones stay and their counts grow with the wiki.
"""

import bz2
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape

import typer
from xopen import xopen
from xxhash import xxh3_64_intdigest

from wikiweave.tasks import batched, ordered_map
from wikiweave.workers import executor_for

_NOVELTY = 0.7
_TITLE = b"<title>"
# A title without its qualifier, a link's target likewise, or a long word that is no entity.
_UNIT = re.compile(
    rb"((?:<title>[^<(]+?(?= \(|<)|\[\[[^\[\]|#:<(\n]+?(?= \(|[\]|#])|(?<![&\w])[A-Za-z]{6,}))"
)
_ENDINGS = [bytes((a, b)) for a in b"bdfklmnprtvz" for b in b"aiou"]
FOOTER = b"</mediawiki>\n"


def read_dump(dump: Path) -> tuple[bytes, bytes]:
    """The header and the pages."""
    with xopen(dump, "rb") as file:
        header, mark, pages = file.read().partition(b"<page>")
    return header, mark + pages[: pages.rindex(b"</mediawiki>")]


def _count(dump: Path) -> Counter[bytes]:
    return Counter(_UNIT.findall(read_dump(dump)[1]))


def _renamed(counts: Counter[bytes], copy: int) -> dict[bytes, bytes]:
    ending = _ENDINGS[copy * 5 % len(_ENDINGS)]
    return {
        unit: unit + ending
        for unit, count in counts.items()
        if unit.startswith(_TITLE) or xxh3_64_intdigest(unit, copy) < _NOVELTY / count * 2**64
    }


def _write_copies(task: tuple[Path, Path, Counter[bytes], int]) -> None:
    dump, stem, counts, copies = task
    header, pages = read_dump(dump)
    parts = _UNIT.split(pages)
    units = parts[1::2]
    for copy in range(copies):
        if copy:
            parts[1::2] = map(_renamed(counts, copy).get, units, units)
            pages = b"".join(parts).replace(b"</id>", b"%02d</id>" % copy)
        stem.with_name(f"{stem.name}-{copy}.xml.bz2").write_bytes(
            bz2.compress(header + pages + FOOTER)
        )


def grow(folder: Path, dumps: list[Path], copies: int = 10) -> None:
    folder.mkdir(parents=True)
    with executor_for() as executor:
        of_dumps = list(executor.map(_count, dumps))
        counts: Counter[bytes] = Counter()
        for its in of_dumps:
            counts.update(its)
        tasks = (
            (dump, folder / f"enwiki-{number}", Counter({u: counts[u] for u in its}), copies)
            for number, (dump, its) in enumerate(zip(dumps, of_dumps, strict=True))
        )
        for _ in ordered_map(executor, _write_copies, tasks):
            pass


def write_stubs(path: Path, like: Path, hub: str, pages: int) -> None:
    """One-line articles, as bots write them, that all link to the hub and share a category."""
    with xopen(path, "wb") as file:
        file.write(read_dump(like)[0])
        for batch in batched(_stubs(escape(hub), pages), 10_000):
            file.write("".join(batch).encode())
        file.write(FOOTER)


def _stubs(hub: str, pages: int) -> Iterator[str]:
    for number in range(pages):
        name, county = _name(number, 4), f"{_name(number // 500, 2)} County"
        yield (
            f"<page><title>{name}</title><ns>0</ns><id>{10**9 + number}</id><revision><text>"
            f"'''{name}''' is a village in [[{county}]], [[{hub}]].\n[[Category:Villages]]"
            "</text></revision></page>\n"
        )


def _name(number: int, syllables: int) -> str:
    digits = (number // len(_ENDINGS) ** place % len(_ENDINGS) for place in range(syllables))
    return b"".join(_ENDINGS[digit] for digit in digits).decode().capitalize()


if __name__ == "__main__":
    typer.run(grow)
