"""The parsed wikis and lexicons that a home keeps, so that the next load need not read them."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from wikiweave.cypher.layout import Build, Wiki
from wikiweave.documents.files import write_whole
from wikiweave.errors import DumpError, FormatVersionError
from wikiweave.loader.lexicons import Lexicon, split_pair
from wikiweave.loader.sources import WikiSource
from wikiweave.loader.tables import SCHEMAS, TABLES_FORMAT, WikiTables


def is_whole(tables: WikiTables) -> bool:
    return (tables.folder / "wiki.json").is_file() and all(map(tables.files, SCHEMAS))


@dataclass(frozen=True)
class Shelf:
    """Tables are named by their input, so a wiki's new ones never touch those in use.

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
                f"{tables.folder}, and a new graph would lose it. Name its dump too and add "
                f"--replace, or drop it with `wikiweave unload {wiki.wiki}`."
            )
        info = tables.info
        if info.format > TABLES_FORMAT:
            raise FormatVersionError(
                f"The tables in {tables.folder} have format {info.format}, and this release "
                f"reads format {TABLES_FORMAT}. Upgrade wikiweave."
            )
        if info.partial != wiki.partial:  # as a reload of the same files left it, which failed
            info.partial = wiki.partial
            with write_whole(tables.folder / "wiki.json", overwrite=True) as file:
                file.write(info.model_dump_json().encode())
        return tables

    def lexicon(self, pair: str) -> Lexicon:
        path = self.path / f"{pair}.parquet"
        if not path.is_file():
            raise DumpError(
                f"The graph holds the lexicon {pair}, but {path} is missing, and a new graph would "
                f"lose it. Add --lexicon {pair}=FILE, or drop it with `wikiweave unload {pair}`."
            )
        return Lexicon(*split_pair(pair), path)

    def keep_lexicon(self, lexicon: Lexicon) -> None:
        lexicon.path.replace(self.path / lexicon.path.name)

    def record_use(self, destination: str, build: Build | None) -> None:
        names = [self.folder(wiki).name for wiki in build.wikis] if build else []
        names += [f"{pair}.parquet" for pair in build.lexicons] if build else []
        self.path.mkdir(parents=True, exist_ok=True)
        with write_whole(self.path / f"{destination}.uses", overwrite=True) as file:
            file.write("\n".join(names).encode())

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
