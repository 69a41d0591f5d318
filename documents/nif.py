"""The NLP Interchange Format, as Turtle, from and to strings."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, unquote

from wikiweave.documents.files import Report, fail
from wikiweave.documents.jsonl import without_slips
from wikiweave.documents.model import Document, Mention
from wikiweave.documents.references import read_address
from wikiweave.documents.seen import first_sightings
from wikiweave.errors import InputError

if TYPE_CHECKING:
    from rdflib import Graph
    from rdflib.term import Node

TURTLE_START = re.compile(r"@prefix\s|@base\s|PREFIX\s+\w*:|<(?:https?|urn):\S+>")

_NIF = "http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#"
_ITS = "http://www.w3.org/2005/11/its/rdf#"
PREFIXES = f"""\
@prefix nif: <{_NIF}> .
@prefix itsrdf: <{_ITS}> .
@prefix dbo: <http://dbpedia.org/ontology/> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
"""
_OWN_DOCUMENT = "urn:wikiweave:document:"
_OWN_CONCEPT = "urn:wikiweave:concept:"
_NOT_IN_WIKI = "http://aksw.org/notInWiki/"  # what GERBIL and its data sets know as NIL
_ADDRESS = re.compile(r"(?:https?|urn|file):[^\x00-\x20<>\"{}|^`\\#]+")
_TYPES = ("person", "organisation", "place")


def read_nif(turtle: str, name: str = "NIF", report: Report = fail) -> Iterator[Document]:
    """A document for each context, with its address as `id`. Without spans it has no `mentions`."""
    from rdflib import Namespace

    from wikiweave.documents.turtle import parse_turtle

    nif = Namespace(_NIF)
    graph, contexts = parse_turtle(turtle, name, nif.isString)
    if not contexts and len(graph):
        raise InputError(f"{name} has no text. Give each nif:Context a nif:isString.")
    for context, text in contexts:
        address = str(context).partition("#")[0]
        own = address.startswith(_OWN_DOCUMENT)
        record: dict[str, Any] = {
            "id": unquote(address.removeprefix(_OWN_DOCUMENT)) if own else address,
            "text": str(text),
        }
        if language := getattr(text, "language", None):
            record["language"] = language.partition("-")[0].lower()
        spans = graph.subjects(nif.referenceContext, context)
        if mentions := [mention for span in spans if (mention := _read_mention(graph, span))]:
            for mention in mentions:
                _forgive_blanks(mention, record["text"])
            record["mentions"] = mentions
        document = without_slips(record, f"{name}, <{context}>", report)
        if document.mentions:
            document.mentions.sort(key=lambda mention: (mention.start, mention.end))
        yield document


def _forgive_blanks(mention: dict[str, Any], text: str) -> None:
    """Published sets have anchors with a blank that the offsets rightly leave out."""
    with suppress(KeyError, ValueError):
        if text[int(mention["start"]) : int(mention["end"])] == mention["text"].strip():
            mention["text"] = mention["text"].strip()


def _read_mention(graph: "Graph", span: "Node") -> dict[str, Any] | None:
    from rdflib import OWL, RDF, Namespace

    nif, its = Namespace(_NIF), Namespace(_ITS)
    entities = sorted(graph.objects(span, its.taIdentRef), key=str)
    structure = {nif.Sentence, nif.Paragraph, nif.Word, nif.Title, nif.Section}
    if not entities and not structure.isdisjoint(graph.objects(span, RDF.type)):
        return None
    keys = {
        "start": nif.beginIndex,
        "end": nif.endIndex,
        "text": nif.anchorOf,
        "confidence": its.taConfidence,
    }
    values = {key: graph.value(span, predicate) for key, predicate in keys.items()}
    mention: dict[str, Any] = {key: str(v) for key, v in values.items() if v is not None}
    classes = list(graph.objects(span, its.taClassRef))
    for entity in entities:
        for address in (entity, *graph.objects(entity, OWL.sameAs)):
            mention |= read_address(str(address))
        if str(entity).startswith(_OWN_CONCEPT):
            mention["concept"] = unquote(str(entity).removeprefix(_OWN_CONCEPT))
        classes += graph.objects(entity, RDF.type)
    if entities and mention.keys().isdisjoint(("title", "wikidata", "concept")):
        mention |= {"title": None, "cluster": unquote(str(entities[0]).removeprefix(_NOT_IN_WIKI))}
    names = {re.split("[#/]", str(each))[-1].lower().replace("z", "s") for each in classes}
    if types := [each for each in _TYPES if each in names]:
        mention["type"] = types[0]
    return mention


def write_nif(documents: Iterable[Document]) -> Iterator[str]:
    """Turtle, piece by piece. An `id` that is an address stays the document's address."""
    yield PREFIXES
    with first_sightings() as is_new:
        for number, document in enumerate(documents, 1):
            name = str(number if document.id is None else document.id)
            base = name if _ADDRESS.fullmatch(name) else _OWN_DOCUMENT + quote(name, safe="")
            while not is_new(base):  # the two would become one
                base += f"/{number}"
            yield from _write_document(base, document)


def _write_document(base: str, document: Document) -> Iterator[str]:
    length = len(document.text)
    language = document.language or ""
    tag = f"@{language}" if re.fullmatch("[a-z]+(-[a-z]+)*", language) else "^^xsd:string"
    yield _write_span(
        base, 0, length, ["a nif:Context", f"nif:isString {_literal(document.text)}{tag}"]
    )
    for mention in document.mentions or ():
        anchor = document.text[mention.start : mention.end]
        statements = [
            "a nif:Phrase",
            f"nif:anchorOf {_literal(anchor)}^^xsd:string",
            f"nif:referenceContext <{base}#char=0,{length}>",
            f"itsrdf:taIdentRef <{address_of(mention, anchor)}>",
        ]
        if mention.type in _TYPES:
            statements.append(f"itsrdf:taClassRef dbo:{mention.type.capitalize()}")
        if mention.confidence is not None:
            statements.append(f'itsrdf:taConfidence "{mention.confidence}"^^xsd:double')
        yield _write_span(base, mention.start, mention.end, statements)


def _write_span(base: str, start: int, end: int, statements: list[str]) -> str:
    lines = [
        f"\n<{base}#char={start},{end}>\n    a nif:RFC5147String, nif:String",
        *statements,
        f'nif:beginIndex "{start}"^^xsd:nonNegativeInteger',
        f'nif:endIndex "{end}"^^xsd:nonNegativeInteger',
    ]
    return " ;\n    ".join(lines) + " .\n"


def address_of(mention: Mention, anchor: str) -> str:
    """DBpedia's or Wikidata's where there is one, since those are what other tools compare."""
    if english := (mention.titles or {}).get("en"):
        escaped = re.sub(r'[%?"^`\\<>{}|]', lambda match: quote(match[0]), english)
        return "http://dbpedia.org/resource/" + escaped.replace(" ", "_")
    if mention.wikidata:
        return f"http://www.wikidata.org/entity/{quote(mention.wikidata)}"
    if mention.url:
        return quote(mention.url, safe="%/:(),")
    if mention.concept:
        return _OWN_CONCEPT + quote(mention.concept)
    return _NOT_IN_WIKI + quote(mention.cluster or anchor.replace(" ", "_"))


def _literal(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # Turtle has all of JSON's escapes
