"""One change of a database's graph: build, install, tidy up and train, each at most once."""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from wikiweave.builds.journal import Journal
from wikiweave.builds.report import LoadReport
from wikiweave.builds.shelf import is_whole
from wikiweave.builds.shrinkage import lost_articles, lost_entries
from wikiweave.builds.workspace import Workspace
from wikiweave.cypher.install.losses import refuse
from wikiweave.cypher.layout import Build
from wikiweave.database import Database
from wikiweave.errors import ModelError, NoGraphError, StaleBuildError
from wikiweave.jobs.own_models import mark_own_models, own_models
from wikiweave.linker.model import Model
from wikiweave.loader.graph.build import build_id
from wikiweave.loader.lexicons import Lexicon
from wikiweave.loader.tables import WikiTables


class Rebuild:
    """It reads what the graph holds once, and so needs the workspace locked throughout."""

    def __init__(self, database: Database, workspace: Workspace, *, force: bool) -> None:
        self._database = database
        self._force = force
        self._workspace = workspace
        self._current = current = self._live_build()
        self._journal = journal = Journal.read(workspace.journal)
        self.wikis = {wiki.wiki: wiki for wiki in current.wikis} if current else {}
        self.lexicons = current.lexicons if current else []
        # What a command that did not reach its end has already changed in the graph.
        self.resumed = set(journal.changed if journal and journal.produced(current) else ())
        workspace.shelf.record_use(self._destination, current)

    def kept(self, without: Collection[str]) -> tuple[list[WikiTables], list[Lexicon]]:
        """What the rest of the graph was built from. Refuses if any of it is missing."""
        shelf, current = self._workspace.shelf, self._current
        if current is None:
            return [], []
        return (
            [shelf.tables(wiki) for name, wiki in self.wikis.items() if name not in without],
            [shelf.lexicon(pair, current) for pair in self.lexicons if pair not in without],
        )

    def refuse(self, losses: Iterable[str]) -> None:
        if not self._force:
            refuse(list(losses))

    def inspect(self) -> None:
        """Meet now, before hours of work, what users did that the new graph would undo."""
        if self._current and not (self._force or self.resumed):
            self._database.inspect(self._database.graph(), self._workspace.progress)

    def lost_articles(self, tables: Iterable[WikiTables]) -> Iterable[str]:
        for new in tables:
            if wiki := self.wikis.get(new.info.wiki):
                old = WikiTables(self._workspace.shelf.folder(wiki))
                articles = old.info.pages if is_whole(old) else wiki.counts
                yield from lost_articles(articles.get("article", 0), old, new)

    def lost_entries(self, lexicons: Iterable[Lexicon], *, replacing: bool) -> Iterable[str]:
        for new in lexicons:
            if self._current and new.pair in self.lexicons:
                old = self._workspace.shelf.lexicon_file(new.pair, self._current)
                yield from lost_entries(new.pair, old, new.path, replacing=replacing)

    def run(
        self,
        tables: Sequence[WikiTables],
        lexicons: Sequence[Lexicon],
        changed: Collection[str],
        *,
        train: bool,
    ) -> LoadReport:
        workspace = self._workspace
        journal = self._journal
        if not (journal and self._can_resume(journal, build_id(tables, lexicons))):
            serving = self._database.is_local and self._current is not None
            built = workspace.build(tables, lexicons, serving=serving)
            journal = Journal(changed=sorted(changed), built=built)
            journal.write(workspace.journal)
        if not journal.installed:
            workspace.shelf.keep_lexicons(lexicons, journal.built.build)
            journal.warnings = self._install(workspace.graph)
            journal.installed = True
            journal.write(workspace.journal)
        workspace.settle(self._destination, journal.built.build, changed)
        report = LoadReport.of(journal.built, tables, journal.warnings)
        if train:
            report = self._train(report)
        workspace.finish()
        return report

    def clear(self) -> LoadReport:
        warnings = self._install(None) if self._current else []
        self._workspace.settle(self._destination, None, self.wikis)
        self._workspace.finish()
        return LoadReport(warnings=warnings)

    def _can_resume(self, journal: Journal, wanted: str) -> bool:
        if journal.built.build.id != wanted:
            return False
        if journal.installed:
            return journal.produced(self._current)
        return self._workspace.graph.is_dir()

    def _install(self, folder: Path | None) -> list[str]:
        workspace = self._workspace
        return self._database.install(
            folder,
            force=self._force,
            memory=workspace.memory,
            progress=workspace.progress,
            check=self._check_unchanged,
            before_cutover=lambda: mark_own_models(self._database.graph()),
        )

    def _check_unchanged(self) -> None:
        """The home's lock does not reach another machine that loads into the same server."""
        if self._live_build() != self._current:
            raise StaleBuildError(
                "Another load changed the graph meanwhile, and this one would undo it. Run the "
                "same command again; nothing is parsed twice."
            )

    def _train(self, report: LoadReport) -> LoadReport:
        from wikiweave.api import Weave

        workspace, weave = self._workspace, Weave(self._database)
        own = next((m for m in own_models(weave.graph) if m.info.method == "full"), None)
        file = workspace.scratch / "links.model"
        try:
            info = weave.train(
                output=file if own else None,
                overwrite=True,
                executor=workspace.executor,
                progress=workspace.progress,
            )
        except ModelError as error:  # a few articles are worth exploring, though too few to learn
            return replace(report, warnings=[*report.warnings, f"No model was trained. {error}"])
        if own is None:
            return replace(report, model=info.summary())
        # What labelled documents do not teach, such as types, comes from the new graph.
        kept = own.sharing(Model.from_bytes(file.read_bytes(), str(file)))
        weave.knowledge().reader.store_model("full", kept.id, kept.to_bytes())
        return replace(report, model=f"Your own model is kept. {own.info.summary()}")

    def _live_build(self) -> Build | None:
        try:
            return self._database.graph(self._workspace.progress).build()
        except NoGraphError:
            return None

    @property
    def _destination(self) -> str:
        if self._database.is_local:
            return "local"
        address = self._database.graph().address
        return hashlib.sha256(f"{address.uri} {address.database}".encode()).hexdigest()[:16]
