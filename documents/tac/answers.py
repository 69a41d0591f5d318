"""TAC's tab files, gold and system: a query, its link, and further columns that vary by year."""

import re
from collections.abc import Iterable, Iterator

from wikiweave.documents.files import decoded
from wikiweave.documents.jsonl import to_document
from wikiweave.documents.model import Document
from wikiweave.errors import InputError, UsageError

_TYPES = {"person": "PER", "organisation": "ORG", "place": "GPE"}
_LINK = re.compile(r"NIL\d*|E\d{7}")
_SPAN = re.compile(r"\A\S+\s+\d+\s+\d+\s+\S|: ?\d+ ?[-–] ?\d+\t")


def read_answers(lines: Iterable[str], name: str) -> Iterator[Document]:
    """A document for each query, whose text is the query's id. Its most confident line counts."""
    best: dict[str, tuple[float, str]] = {}
    for number, line in enumerate(lines, 1):
        place = f"{name}, line {number}"
        if not (columns := decoded(line, place).split()):
            continue
        if len(columns) < 2:
            raise InputError(f"{place}: TAC's tab format needs a query and its link on each line.")
        if _SPAN.search(line):
            raise InputError(
                f"{place}: has offsets, as in TAC EDL or neleval. Only the tab format of TAC up "
                "to 2014 is read: a query, then its link."
            )
        query, link, *others = columns
        if _LINK.fullmatch(query) or link.upper() in (*_TYPES.values(), "UKN"):
            raise InputError(
                f"{place}: the columns are out of order. Put the query, then its link."
            )
        numbers = [column for column in others if column.replace(".", "", 1).isdecimal()]
        confidence = float(numbers[-1]) if numbers else 1.0
        query = query.upper()
        if query not in best or confidence > best[query][0]:
            best[query] = confidence, link.upper()
    for query, (_, link) in best.items():
        mention = {
            "start": 0,
            "end": len(query),
            "cluster" if link[:3] == "NIL" else "concept": link,
        }
        yield to_document({"query": query, "text": query, "mentions": [mention]}, name)


def write_answers(documents: Iterable[Document]) -> Iterator[str]:
    """Query, link, type and confidence. A concept that the reference KB lacks is a NIL cluster."""
    clusters: dict[tuple[str | None, ...], int] = {}
    for document in documents:
        if not (query := getattr(document, "query", None)):
            raise UsageError("TAC's tab format answers TAC queries. Give query XML as input.")
        for mention in document.mentions or ():
            link = getattr(mention, "kb_id", mention.concept)
            if link is None:
                alone = not (mention.concept or mention.cluster)
                entity = (mention.concept, mention.cluster, query if alone else None)
                link = f"NIL{clusters.setdefault(entity, len(clusters) + 1):04}"
            kind = _TYPES.get(mention.type or "", "UKN")
            yield f"{query}\t{link.replace(' ', '_')}\t{kind}\t{mention.confidence or 0:.4f}\n"
