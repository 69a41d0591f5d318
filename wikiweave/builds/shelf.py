"""The parsed wikis and lexicons that a home keeps, so that the next load need not read them."""

import json
import shutil
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import filterfalse
from pathlib import Path

from wikiweave.cypher.layout import Build, Wiki
from wikiweave.documents.output import write_whole
from wikiweave.errors import DumpError, FormatVersionError
from wikiweave.loader.dumps.sources import WikiSource
from wikiweave.loader.lexicons import Lexicon, split_pair
from wikiweave.loader.tables import SCHEMAS, TABLES_FORMAT, WikiTables


def is_whole(tables: WikiTables) -> bool:
    """Tables of a newer release are refused, as they may well be whole."""
    try:
        found = json.loads((tables.folder / "wiki.json").read_bytes())["format"]
        if found > TABLES_FORMAT:
            raise FormatVersionError(
                f"The tables in {tables.folder} have format {found}, and this release reads "
                f"format {TABLES_FORMAT}. Upgrade wikiweave."
            )
        return bool(tables.info) and all(map(tables.files, SCHEMAS))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return False


def _name(entry: Path) -> str:
    return entry.name.partition(".")[0]


@dataclass(frozen=True)
class Shelf:
    """Tables are named by their input and lexicons by their build, so new ones touch none in use.

    One home can feed the local server, the user's own servers and exports. Each of these
    destinations lists the tables that it uses, and only unlisted ones are deleted.
    """

    path: Path

    def folder(self, wiki: Wiki | WikiSource) -> Path:
        return self.path / f"{wiki.wiki}.{wiki.fingerprint}"

    def tables(self, wiki: Wiki) -> WikiTables:
        """The tables that a wiki of the graph was built from."""
        tables = WikiTables(self.folder(wiki))
        if not is_whole(tables):
            raise DumpError(
                f"The graph holds the wiki {wiki.wiki}, but its tables are missing from "
                f"{tables.folder} or damaged, and a new graph would lose it. Name its dump too and "
                f"add --replace, or drop it with `wikiweave unload {wiki.wiki}`."
            )
        info = tables.info
        if info.partial != wiki.partial:  # as a reload of the same files left it, which failed
            info.partial = wiki.partial
            with write_whole(tables.folder / "wiki.json", overwrite=True) as file:
                file.write(info.model_dump_json().encode())
        return tables

    def lexicon(self, pair: str, build: Build) -> Lexicon:
        path = self.lexicon_file(pair, build)
        if not path.is_file():
            raise DumpError(
                f"The graph holds the lexicon {pair}, but {path} is missing, and a new graph would "
                f"lose it. Add --lexicon {pair}=FILE, or drop it with `wikiweave unload {pair}`."
            )
        return Lexicon(*split_pair(pair), path)

    def keep_lexicons(self, lexicons: Iterable[Lexicon], build: Build) -> None:
        for lexicon in lexicons:
            path = self.lexicon_file(lexicon.pair, build)
            if path != lexicon.path:
                with write_whole(path, overwrite=True) as copy, lexicon.path.open("rb") as original:
                    shutil.copyfileobj(original, copy)

    def lexicon_file(self, pair: str, build: Build) -> Path:
        return self.path / f"{pair}.{build.id}.parquet"

    def record_use(self, destination: str, build: Build | None, *, beside: bool = False) -> None:
        """With `beside`, the destination's other wikis and lexicons stay in use too."""
        used = [self.folder(wiki) for wiki in build.wikis] if build else []
        used += [self.lexicon_file(pair, build) for pair in build.lexicons] if build else []
        names = {_name(path) for path in used}
        others = [path for path in self.uses(destination) if beside and _name(path) not in names]
        self._write_uses(destination, [*used, *others])

    def uses(self, destination: str) -> list[Path]:
        listing = self.path / f"{destination}.uses"
        lines = listing.read_text(encoding="utf-8").splitlines() if listing.exists() else []
        return [self.path / line for line in lines]

    def used(self, destination: str, name: str) -> Path | None:
        """The tables of a wiki, or the file of a lexicon, that the destination was built from."""
        return next((path for path in self.uses(destination) if _name(path) == name), None)

    def release(self, destination: str, names: Collection[str]) -> None:
        """Let these wikis and their lexicons go, though the destination was built from them."""

        def is_named(entry: Path) -> bool:
            name = _name(entry)
            return name in names or (entry.suffix == ".parquet" and split_pair(name)[1] in names)

        if used := self.uses(destination):
            self._write_uses(destination, filterfalse(is_named, used))

    def _write_uses(self, destination: str, paths: Iterable[Path]) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        with write_whole(self.path / f"{destination}.uses", overwrite=True) as file:
            file.write("\n".join(path.name for path in paths).encode())

    def wikis(self) -> set[str]:
        """Those with tables here, whole or not."""
        return {folder.stem for folder in self.path.glob("*.*/")}

    def sweep(self, wikis: Iterable[str], spare: Iterable[Path] = ()) -> None:
        """Delete the lexicons, and those tables of these wikis, that nothing uses.

        Other wikis are left alone: theirs may be hours of an interrupted load.
        """
        used = {folder.name for folder in spare}
        for listing in self.path.glob("*.uses"):
            used.update(listing.read_text(encoding="utf-8").splitlines())
        for lexicon in self.path.glob("*.parquet"):
            if lexicon.name not in used:
                lexicon.unlink()
        for wiki in wikis:
            for folder in list(self.path.glob(f"{wiki}.*/")):
                if folder.name not in used:
                    self.delete(folder)

    def delete(self, folder: Path) -> None:
        # Moved first, so that what an interruption leaves never passes for finished work.
        doomed = self.path / "deleted"
        shutil.rmtree(doomed, ignore_errors=True)
        shutil.rmtree(folder.rename(doomed))
