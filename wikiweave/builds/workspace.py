"""A home, held by one load at a time, in which dumps become tables and tables a graph's files."""

import errno
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path

import duckdb

from wikiweave.builds.shelf import Shelf, is_whole
from wikiweave.cypher.layout import Build
from wikiweave.home import Home
from wikiweave.loader.dumps.sources import WikiSource
from wikiweave.loader.graph.build import BuildReport, build_graph
from wikiweave.loader.lexicons import Lexicon, read_lexicon
from wikiweave.loader.parsing import parse_wiki
from wikiweave.loader.tables import WikiTables
from wikiweave.tasks import Progress, local


class Workspace:
    def __init__(
        self, home: Home, memory: int | None, executor: Executor, progress: Progress
    ) -> None:
        self.memory = memory
        self.executor = local(executor)  # building and training stay on this machine
        self.progress = progress
        self.shelf = Shelf(home.wikis)
        self.scratch = home.path / "loading"
        self.graph = self.scratch / "graph"
        self.journal = self.scratch / "journal.json"
        self._home = home
        self._parsers = executor

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            with self._home.locked(self.progress):
                yield
        except duckdb.Error as error:
            # DuckDB has no class for a full disk: it raises whatever the failed step does.
            if (cause := os.strerror(errno.ENOSPC)) in str(error):
                raise OSError(errno.ENOSPC, cause, str(self.scratch.parent)) from error
            raise

    def read_lexicons(self, files: Mapping[str, Path], encoding: str | None) -> list[Lexicon]:
        lexicons = []
        for pair, file in files.items():
            self.progress(f"Reading the lexicon {pair}", 0, None)
            lexicons.append(read_lexicon(pair, file, self.scratch / f"{pair}.parquet", encoding))
        return lexicons

    def parse(self, sources: Sequence[WikiSource], partial: bool) -> list[WikiTables]:
        folders = [self.shelf.folder(source) for source in sources]
        self.shelf.sweep((source.wiki for source in sources), spare=folders)
        for folder in folders:
            if (folder / "wiki.json").exists() and not is_whole(WikiTables(folder)):
                self.shelf.delete(folder)
        return [
            parse_wiki(
                source,
                folder,
                partial=partial,
                memory=self.memory,
                executor=self._parsers,
                progress=self.progress,
            )
            for source, folder in zip(sources, folders, strict=True)
        ]

    def build(
        self, tables: Sequence[WikiTables], lexicons: Sequence[Lexicon], *, serving: bool = False
    ) -> BuildReport:
        """While the old graph's server is `serving` here, a quarter of the memory is its own."""
        self.journal.unlink(missing_ok=True)
        self.drop_graph()
        self.graph.mkdir(parents=True)
        try:
            return build_graph(
                tables,
                lexicons,
                self.graph,
                memory=self.memory * 3 // 4 if self.memory and serving else self.memory,
                executor=self.executor,
                progress=self.progress,
            )
        except BaseException:
            self.drop_graph()  # half a graph is of no use, and may be what filled the disk
            raise

    def settle(
        self, destination: str, build: Build | None, wikis: Iterable[str], *, beside: bool = False
    ) -> None:
        """Once a build is in place: keep what it was made of, and free what it supersedes."""
        self.shelf.record_use(destination, build, beside=beside)
        self.shelf.sweep(wikis)
        self.drop_graph()

    def drop_graph(self) -> None:
        shutil.rmtree(self.graph, ignore_errors=True)

    def finish(self) -> None:
        self.journal.unlink(missing_ok=True)
        shutil.rmtree(self.scratch, ignore_errors=True)
