"""One HTML page that needs nothing else: highlighted text, frequent entities and clusters."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from importlib.resources import files

from wikiweave.documents.entities import Entities, entity_key
from wikiweave.documents.model import Document, Mention

MOST_DOCUMENTS = 200
MOST_CHARACTERS = 20_000  # of each
MOST_ENTITIES = 100  # of concepts, and of clusters


def highlights(
    document: Document, limit: int | None = None
) -> Iterator[tuple[str, Mention | None]]:
    """The text in pieces, each with its mention if it is one. Of two that overlap, the first."""
    text, position = document.text[:limit], 0
    for mention in sorted(document.mentions or (), key=lambda each: (each.start, -each.end)):
        if position <= mention.start and mention.end <= len(text):
            yield text[position : mention.start], None
            yield text[mention.start : mention.end], mention
            position = mention.end
    yield text[position:], None


def write_report(documents: Iterable[Document]) -> Iterator[str]:
    """All documents are counted, and the first are shown."""
    import jinja2

    entities = Entities()
    totals: Counter[str] = Counter()
    languages: Counter[str] = Counter()
    shown = []
    first_shown: dict[str, int] = {}
    for number, document in enumerate(documents, 1):
        entities.count(document)
        mentions = document.mentions or []
        totals.update(documents=1, mentions=len(mentions))
        languages.update(filter(None, [document.language]))
        if number <= MOST_DOCUMENTS:
            pieces = list(highlights(document, MOST_CHARACTERS))
            shown.append(
                {
                    "label": f"Document {number}" if document.id is None else document.id,
                    "language": document.language or "",
                    "pieces": pieces,
                    "left_out": max(len(document.text) - MOST_CHARACTERS, 0),
                }
            )
            for text, mention in pieces:
                if mention:
                    first_shown.setdefault(entity_key(mention, text), number)

    groups = {
        "concepts": [entity for entity in entities.values() if entity.title],
        "clusters": [entity for entity in entities.values() if not entity.title],
    }
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters["number"] = "{:,}".format
    template = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return environment.from_string(template).generate(
        documents=shown,
        first_shown=first_shown,
        languages=[language for language, _ in languages.most_common()],
        totals={"documents": totals["documents"], "mentions": totals["mentions"]}
        | {name: len(group) for name, group in groups.items()},
        **{
            name: heapq.nlargest(MOST_ENTITIES, group, key=lambda entity: entity.mentions)
            for name, group in groups.items()
        },
    )
