"""TAC's XML files, read element by element."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wikiweave.documents.files import name_of, open_bytes
from wikiweave.errors import InputError, LimitError


def read_elements(path: Path, root: str, tag: str) -> Iterator[Any]:
    """Each `tag` element, for as long as the next is not asked for."""
    from lxml import etree  # unlike ElementTree, it knows the files' encoding by the name UTF8

    with open_bytes(path) as stream:
        try:
            events = etree.iterparse(stream, ("start", "end"), resolve_entities=False)
            _, top = next(events)
            if (dtd := top.getroottree().docinfo.internalDTD) and dtd.entities():
                raise LimitError(
                    f"{name_of(path)} declares entities, which could expand without bound. "
                    "TAC's files have none: write them out."
                )
            if top.tag != root:
                raise InputError(f"{name_of(path)} is XML, but not TAC's <{root}>.")
            for event, element in events:
                if event == "end" and element.tag == tag:
                    yield element
                    element.clear()
        except etree.XMLSyntaxError as error:
            cause = re.sub(r",? \w+ XML_PARSE_HUGE[^,]*", "", error.msg)  # advice to programmers
            raise InputError(f"{name_of(path)} cannot be read as XML: {cause}.") from error
