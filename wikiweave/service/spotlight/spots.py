"""Texts that come with their spots: Spotlight's XML, or names in double brackets."""

import re
from collections.abc import Sequence
from itertools import accumulate
from urllib.parse import unquote_plus

from lxml import etree

from wikiweave.documents.jsonl import to_document
from wikiweave.documents.model import Document
from wikiweave.errors import InputError

EXAMPLE = '<annotation text="She left Oslo."><surfaceForm name="Oslo" offset="9"/></annotation>'

_URL_ENCODED = re.compile(r"[\w.*%+-]*", re.ASCII)
_MARKED = re.compile(r"\[\[([^][]+)\]\]")


def read_spots(text: str) -> tuple[Document, dict[int, int]]:
    """The document, and for each mention's start the offset by which the client knows it."""
    if text.lstrip().startswith("<"):
        return _from_xml(text)
    pieces = _MARKED.split(text)
    if len(pieces) == 1:
        raise InputError(f"The text has no spots. Mark names like [[Oslo]], or send {EXAMPLE}.")
    ends = list(accumulate(map(len, pieces)))
    return _document("".join(pieces), list(zip(ends[::2], pieces[1::2], strict=False))), {}


def _from_xml(markup: str) -> tuple[Document, dict[int, int]]:
    try:
        parser = etree.XMLParser(encoding="utf-8", resolve_entities=False)
        root = etree.fromstring(markup.strip().encode(), parser)
        if "<!DOCTYPE" in markup:
            raise ValueError("it has a DOCTYPE")
        text = str(root.attrib["text"])
        forms = list(root.iter("surfaceForm"))
        names = [str(form.attrib["name"]) for form in forms]
        offsets = [int(form.attrib["offset"]) for form in forms]
    except (etree.XMLSyntaxError, KeyError, ValueError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise InputError(f"The spots cannot be read: {cause}. Send {EXAMPLE}.") from error

    # GERBIL URL-encodes the attributes, where others escape them for XML.
    decoded = list(map(unquote_plus, names))
    if _URL_ENCODED.fullmatch(text) and not any(name.endswith(" ") for name in decoded):
        text, names = unquote_plus(text), decoded
    starts = offsets
    if not all(map(text.startswith, names, offsets)):  # Java counts in units of UTF-16
        units = accumulate((1 + (character > "\uffff") for character in text), initial=0)
        wanted = set(offsets)
        points = {unit: point for point, unit in enumerate(units) if unit in wanted}
        starts = [points.get(offset, offset) for offset in offsets]
    spots = sorted(set(zip(starts, names, strict=True)))
    return _document(text, spots), dict(zip(starts, offsets, strict=True))


def _document(text: str, spots: Sequence[tuple[int, str]]) -> Document:
    mentions = [{"start": start, "end": start + len(name), "text": name} for start, name in spots]
    return to_document({"text": text, "mentions": mentions}, "The spots")
