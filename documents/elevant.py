"""ELEVANT's benchmarks and predictions, which name entities by Wikidata id."""

from typing import Any

from wikiweave.documents.references import WIKIDATA_ID
from wikiweave.errors import InputError

_NIL = ("<NIL>", "<NO_MAPPING>", "Unknown")


def is_elevant(record: dict[str, Any]) -> bool:
    labels = record.get("entity_mentions") or record.get("labels")
    spans = isinstance(labels, list) and all(isinstance(x, dict) and "span" in x for x in labels)
    return spans and "mentions" not in record and (bool(labels) or "evaluation_span" in record)


def from_elevant(record: dict[str, Any], place: str, *, predictions: bool) -> dict[str, Any]:
    """The record in the document format.

    Answers count neither way in the spans under `unlabelled`: text outside the evaluation span,
    optional labels, dates, quantities, pronouns and the nested alternatives to a label.
    """
    try:
        length = len(record["text"])
        first, last = map(int, record.get("evaluation_span") or (0, length))
        mentions, unlabelled = [], [(0, first), (last, length)]
        for label in record.get("entity_mentions" if predictions else "labels") or ():
            start, end = map(int, label["span"])
            entity = label.get("id" if predictions else "entity_id")
            entity = "<NIL>" if entity is None else entity
            nested = label.get("parent") is not None
            if nested or any(map(label.get, ("optional", "desc", "coref"))):
                unlabelled.append((start, end))
            elif WIKIDATA_ID.fullmatch(entity):
                mentions.append({"start": start, "end": end, "wikidata": entity})
            elif entity.startswith(_NIL):
                mentions.append({"start": start, "end": end, "title": None})
            else:
                unlabelled.append((start, end))
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{place}: ELEVANT needs `text`, and spans of two numbers.") from error
    document = {"id": record.get("id"), "text": record["text"], "mentions": mentions}
    return document | {"unlabelled": unlabelled}
