"""An answer in the format that the `Accept` header asks for."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from fastapi import Response
from fastapi.responses import JSONResponse
from lxml import etree

from wikiweave.documents.model import Document
from wikiweave.documents.nif import address_of, write_nif
from wikiweave.documents.report import highlights
from wikiweave.service.gerbil import TURTLE, Turtle
from wikiweave.service.spotlight.annotation import Annotation

_JSON = "application/json"
_XML = ("text/xml", "application/xml")
_TURTLE = ("text/turtle", TURTLE)
_PAGES = ("text/html", "application/xhtml+xml")
_RDF = {
    "application/ld+json": "json-ld",
    "application/n-triples": "nt",
    "application/rdf+xml": "xml",
}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_QUALITY = re.compile(r";\s*q=(\d*\.?\d+)")
_PAGE = """\
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml">
<head><meta charset="utf-8"/><title>wikiweave annotation</title></head>
<body><div>{}</div></body>
</html>
"""


def resources(annotation: Annotation, accept: str) -> Response:
    media_type = _preferred(accept, (_JSON, *_TURTLE, *_PAGES, *_XML, *_RDF))
    if media_type in _TURTLE:
        return Turtle([annotation.document])
    if media_type in _PAGES:
        return Response(_page(annotation.document), media_type=media_type)
    if media_type in _RDF:
        return Response(_rdf(annotation.document, _RDF[media_type]), media_type=media_type)
    answer = annotation.resources()
    if media_type == _JSON:
        return JSONResponse(answer)
    if "Resources" in answer:
        answer["Resources"] = {"Resource": answer["Resources"]}
    return _xml("Annotation", answer)


def surface_forms(answer: dict[str, Any], accept: str) -> Response:
    if _preferred(accept, (_JSON, *_XML)) == _JSON:
        return JSONResponse({"annotation": answer})
    return _xml("annotation", answer)


def _preferred(accept: str, offered: Sequence[str]) -> str:
    """Of equals, and if it names none, the first on offer."""
    qualities = {}
    for entry in accept.lower().split(","):
        quality = _QUALITY.search(entry)
        qualities[entry.partition(";")[0].strip()] = float(quality[1]) if quality else 1.0
    return max(offered, key=lambda media_type: qualities.get(media_type, 0))


def _page(document: Document) -> str:
    pieces = []
    for text, mention in highlights(document):
        markup = escape(_NOT_XML.sub("\ufffd", text)).replace("\n", "<br/>")
        if mention:
            uri = escape(address_of(mention, text))
            markup = f'<a about="{uri}" href="{uri}" title="{uri}" target="_blank">{markup}</a>'
        pieces.append(markup)
    return _PAGE.format("".join(pieces))


def _rdf(document: Document, syntax: str) -> str:
    from rdflib import RDF, Graph

    graph = Graph(bind_namespaces="core").parse(data="".join(write_nif([document])), format="ttl")
    if syntax == "xml":
        return _NOT_XML.sub("\ufffd", graph.serialize(format=syntax))
    # Clients of JSON-LD look for plain keys, such as `taIdentRef`.
    context = {
        re.split("[#/]", str(predicate))[-1]: {"@id": str(predicate)} | _coercion(value)
        for predicate, value in graph.predicate_objects()
        if predicate != RDF.type
    }
    return graph.serialize(format=syntax, context=context)


def _coercion(value: Any) -> dict[str, str]:
    """With it, JSON-LD writes an address or a number as a plain value."""
    datatype = getattr(value, "datatype", "@id")
    return {"@type": str(datatype)} if datatype else {}


def _xml(tag: str, content: dict[str, Any]) -> Response:
    def element(tag: str, content: dict[str, Any]) -> etree._Element:
        parent = etree.Element(tag)
        for key, value in content.items():
            if key.startswith("@"):
                parent.set(key[1:], _NOT_XML.sub("\ufffd", value))
            else:
                parent.extend(element(key, v) for v in (value if type(value) is list else [value]))
        return parent

    markup = etree.tostring(element(tag, content), encoding="utf-8", xml_declaration=True)
    return Response(markup, media_type="text/xml")
