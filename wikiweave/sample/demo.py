"""The demo's graph and texts."""

from contextlib import suppress

from wikiweave.database import Database
from wikiweave.documents.model import Document
from wikiweave.errors import DataLossError, NoGraphError, UsageError
from wikiweave.loader.dumps.sources import recognise
from wikiweave.sample import SAMPLE_DUMPS
from wikiweave.tasks import Progress

# In each language: one name in three senses, and then a person whom the wiki does not know.
TEXTS = {
    "en": (
        "Washington led the army in the Revolutionary War and later became president.",
        "The government sits in Washington, near the White House and the Potomac.",
        "Seattle and Mount Rainier are in Washington, south of British Columbia.",
        "Jens Okafor moved from Oslo to Cologne.",
    ),
    "de": (
        "Washington führte als General die Armee im Unabhängigkeitskrieg und wurde Präsident.",
        "Die Regierung sitzt in Washington, der Hauptstadt am Potomac.",
        "Seattle und der Mount Rainier liegen in Washington, südlich von British Columbia.",
        "Jens Okafor zog von Oslo nach Köln.",
    ),
    "zh": (
        "华盛顿将军在独立战争中统率军队，后来当选总统。",
        "政府设在首都华盛顿，离白宫和波多马克河不远。",
        "西雅圖和瑞尼爾山都在華盛頓，北面是不列顛哥倫比亞。",
        "王小梅从北京飞到上海。",
    ),
}


def demo_documents() -> list[Document]:
    return [
        Document(language=language, text=text) for language in TEXTS for text in TEXTS[language]
    ]


def provide_sample(database: Database, progress: Progress) -> None:
    """Load the sample wiki, unless the graph holds it as it is now. Other wikis stay."""
    wanted = {source.fingerprint for source in recognise(SAMPLE_DUMPS).wikis}
    with suppress(NoGraphError):
        if {wiki.fingerprint for wiki in database.graph(progress).build().wikis} >= wanted:
            return
    from wikiweave.builds import load

    try:
        load(database, SAMPLE_DUMPS, replace=True, train=False, progress=progress)
    except DataLossError as error:
        raise UsageError(
            f"The demo's home {database.home.path} holds work of yours, and loading the sample "
            f"would destroy:{error.listed}\nMove that folder away, or set another WIKIWEAVE_HOME."
        ) from error
