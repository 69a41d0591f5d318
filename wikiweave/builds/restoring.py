"""`db restore`: a backup in the place of the local database, and what that would cost."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.install.migration import migrate
from wikiweave.cypher.server import backup
from wikiweave.database import Database
from wikiweave.errors import DatabaseError, FormatVersionError, NoGraphError
from wikiweave.jobs.own_models import own_models
from wikiweave.tasks import Progress

_COUNTS = """RETURN
  COUNT { (:Wikiweave&Document) } AS `saved documents`,
  COUNT { (:Wikiweave&Own&Concept&!Dropped) } AS `own entities`,
  COUNT { (:!Wikiweave) } AS `nodes of your own`"""


def restore(database: Database, file: Path, progress: Progress) -> None:
    @contextmanager
    def turn(restored: Graph) -> Iterator[None]:
        migrate(restored, progress)
        with database.without_jobs(progress):
            yield
            database.home.drop_caches(keep=None)

    with database.home.locked(progress):
        backup.restore(database.server, database.home.wikis, file, progress, turn)


def holdings(database: Database, progress: Progress) -> list[str]:
    """What the database holds, as far as it can be opened: a restore also mends a broken one."""
    found = []
    with suppress(DatabaseError, FormatVersionError):
        graph = database.graph(progress)
        with suppress(NoGraphError):
            build = graph.build()
            found += [f"the wiki {wiki.wiki}" for wiki in build.wikis]
            found += [f"the lexicon {pair}" for pair in build.lexicons]
        [counts] = graph.read(_COUNTS)
        found += [f"{what} ({count:,})" for what, count in dict(counts).items() if count]
        found += [f"your own model for {model.info.method}" for model in own_models(graph)]
    return found
