"""`load`, `unload` and `export`: which wikis and lexicons the next graph is made of."""

from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace as changed
from pathlib import Path

from wikiweave.builds.inputs import Inputs
from wikiweave.builds.rebuild import Rebuild
from wikiweave.builds.report import LoadReport
from wikiweave.builds.shelf import Shelf, is_whole
from wikiweave.builds.shrinkage import lost_articles, lost_entries
from wikiweave.builds.workspace import Workspace
from wikiweave.cypher.install import export as bulk_files
from wikiweave.cypher.install.losses import refuse
from wikiweave.database import Confirm, Database
from wikiweave.errors import NoGraphError, NotFoundError, UsageError
from wikiweave.home import Home
from wikiweave.loader.lexicons import Lexicon, split_pair
from wikiweave.loader.tables import WikiTables
from wikiweave.loader.wikitext.titles import wiki_prefix
from wikiweave.tasks import INLINE, Progress, silent

EXPORT = "export"  # the destination, for `Shelf`, of each wiki's latest one


def load(
    database: Database,
    sources: Sequence[str | Path],
    *,
    date: str | None = None,
    mirror: str | None = None,
    partial: bool = False,
    lexicons: Mapping[str, Path] | None = None,
    encoding: str | None = None,
    replace: bool = False,
    force: bool = False,
    train: bool = True,
    memory: int | None = None,
    executor: Executor = INLINE,
    progress: Progress = silent,
    notify: Callable[[str], None] | None = None,
    confirm: Confirm | None = None,
) -> LoadReport:
    """Add wikis and lexicons to the graph, which keeps its others.

    `sources` are files, folders and wikis' names; `lexicons` has a file for each pair such as
    `de-en`. `notify` is told the size of a download, and `confirm` is asked before a risk.
    Without `force`, it refuses to destroy most of a wiki or anything of the user's.
    """
    inputs = Inputs.sort(sources, date, mirror)
    files = _by_pair(lexicons)
    if not sources and not files:
        raise UsageError("Name what to load: dump files, a folder, or a wiki such as simplewiki.")
    workspace = Workspace(database.home, memory, executor, progress)
    with workspace.locked():
        new_lexicons = workspace.read_lexicons(files, encoding)
        database.prepare(confirm, progress)
        rebuild = Rebuild(database, workspace, force=force)
        if not replace:
            _refuse_reload(set(inputs.named_wikis) & rebuild.wikis.keys() - rebuild.resumed)
        rebuild.refuse(rebuild.lost_entries(new_lexicons, replacing=replace))
        rebuild.inspect()
        found = inputs.gather(progress, notify, confirm)
        given = {source.wiki: (source.fingerprint, partial) for source in found.wikis}
        if not replace:
            held = {name: (wiki.fingerprint, wiki.partial) for name, wiki in rebuild.wikis.items()}
            resuming = {name for name in rebuild.resumed if given.get(name) == held.get(name)}
            _refuse_reload(given.keys() & held.keys() - resuming)
        _check_targets(files, given.keys() | rebuild.wikis.keys())
        tables, kept_lexicons = rebuild.kept(without={*given, *files})
        parsed = workspace.parse(found.wikis, partial)
        rebuild.refuse(rebuild.lost_articles(parsed))
        tables += parsed
        report = rebuild.run(tables, kept_lexicons + new_lexicons, {*given, *files}, train=train)
    return changed(report, ignored={str(path): why for path, why in found.ignored.items()})


def unload(
    database: Database,
    names: Sequence[str],
    *,
    force: bool = False,
    train: bool = True,
    memory: int | None = None,
    executor: Executor = INLINE,
    progress: Progress = silent,
) -> LoadReport:
    """Remove wikis (`de`, `dewiki`) and lexicons (`de-en`). A wiki's lexicons must go with it."""
    workspace = Workspace(database.home, memory, executor, progress)
    with workspace.locked():
        rebuild = Rebuild(database, workspace, force=force)
        held = [*rebuild.wikis, *rebuild.lexicons]
        gone = {name if name in held else wiki_prefix(name) for name in map(str.lower, names)}
        abandoned = gone - {*held, *rebuild.resumed}
        if unknown := abandoned - workspace.shelf.wikis():
            missing = ", ".join(sorted(unknown))
            if not held:
                raise NoGraphError(f"{missing} is not loaded, and neither is any other wiki.")
            raise NotFoundError(f"{missing} is not loaded. The graph holds {', '.join(held)}.")
        orphans = {pair for pair in rebuild.lexicons if split_pair(pair)[1] in gone} - gone
        rebuild.refuse(f"the lexicon {pair}, whose wiki would be gone" for pair in sorted(orphans))
        if gone != abandoned:
            rebuild.inspect()
        workspace.shelf.release(EXPORT, gone)
        workspace.shelf.sweep(abandoned)
        if gone == abandoned:
            return LoadReport(removed=sorted(gone))
        gone |= orphans
        tables, lexicons = rebuild.kept(without=gone)
        report = rebuild.run(tables, lexicons, gone, train=train) if tables else rebuild.clear()
    return changed(report, removed=sorted(gone))


def export(
    home: Home,
    sources: Sequence[str | Path],
    destination: Path,
    *,
    date: str | None = None,
    mirror: str | None = None,
    partial: bool = False,
    lexicons: Mapping[str, Path] | None = None,
    encoding: str | None = None,
    force: bool = False,
    memory: int | None = None,
    executor: Executor = INLINE,
    progress: Progress = silent,
    notify: Callable[[str], None] | None = None,
    confirm: Confirm | None = None,
) -> LoadReport:
    """Write a graph of just these wikis as files for `neo4j-admin`. No database is touched."""
    inputs = Inputs.sort(sources, date, mirror)
    files = _by_pair(lexicons)
    if not sources:
        raise UsageError("Name what to export: dump files, a folder, or a wiki such as simplewiki.")
    bulk_files.check_destination(destination)
    workspace = Workspace(home, memory, executor, progress)
    with workspace.locked():
        new_lexicons = workspace.read_lexicons(files, encoding)
        found = inputs.gather(progress, notify, confirm)
        wikis = [source.wiki for source in found.wikis]
        _check_targets(files, wikis)
        tables = workspace.parse(found.wikis, partial)
        if not force:
            refuse(_lost_of_exports(workspace.shelf, tables, new_lexicons))
        built = workspace.build(tables, new_lexicons)
        command = bulk_files.export(workspace.graph, destination)
        # A later load into the database that is made of the export will need these.
        workspace.shelf.keep_lexicons(new_lexicons, built.build)
        workspace.settle(EXPORT, built.build, wikis, beside=True)
        workspace.finish()
    ignored = {str(path): why for path, why in found.ignored.items()}
    return changed(LoadReport.of(built, tables), ignored=ignored, command=command)


def _lost_of_exports(
    shelf: Shelf, tables: Sequence[WikiTables], lexicons: Sequence[Lexicon]
) -> list[str]:
    """An export's tables take the place of an earlier one's, which its database may still need."""
    losses: list[str] = []
    for new in tables:
        folder = shelf.used(EXPORT, new.info.wiki)
        if folder and is_whole(old := WikiTables(folder)):
            losses += lost_articles(old.info.pages.get("article", 0), old, new)
    for lexicon in lexicons:
        if file := shelf.used(EXPORT, lexicon.pair):
            losses += lost_entries(lexicon.pair, file, lexicon.path, replacing=True)
    return [f"in the tables kept for an earlier export, {loss}" for loss in losses]


def _by_pair(lexicons: Mapping[str, Path] | None) -> dict[str, Path]:
    return {"-".join(split_pair(pair)): file for pair, file in (lexicons or {}).items()}


def _refuse_reload(wikis: Collection[str]) -> None:
    if wikis:
        raise UsageError(
            f"The graph already holds {' and '.join(sorted(wikis))}. To add pages to a wiki, "
            "name its earlier files together with the new ones, and add --replace: the files "
            "given then take the place of the whole wiki, as a newer dump should."
        )


def _check_targets(pairs: Collection[str], wikis: Collection[str]) -> None:
    for pair in pairs:
        if (target := split_pair(pair)[1]) not in wikis:
            raise UsageError(
                f"The lexicon {pair} gives titles of the wiki {target}, which is not loaded. "
                "Name that wiki's dump too; the names' language comes first, as in de-en."
            )
