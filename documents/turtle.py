"""Turtle from strangers, through rdflib's parser."""

from typing import Any

from rdflib import Graph, Literal, URIRef
from rdflib.plugins.parsers.notation3 import RDFSink, SinkParser
from rdflib.term import Node

from wikiweave.errors import InputError, LimitError

LONGEST_ADDRESS = 2_000  # a prefix is copied for each use, like an entity of XML


def parse_turtle(turtle: str, name: str, wanted: URIRef) -> tuple[Graph, list[tuple[Node, Node]]]:
    """The graph, and the subjects and objects of `wanted` in the file's order, which it forgets."""
    sink = _Sink(name, wanted)
    try:
        SinkParser(sink, baseURI="file:///", turtle=True).loadBuf(turtle)
    except InputError:
        raise
    except RecursionError as error:
        raise LimitError(f"{name} nests its brackets too deeply. Give the nodes names.") from error
    except Exception as error:  # the parser also fails with IndexError and AssertionError
        line = f", line {error.lines + 1}" if hasattr(error, "lines") else ""
        raise InputError(f"{name}{line}: not valid Turtle. Check that it is whole.") from error
    return sink.graph, list(sink.found)


class _Sink(RDFSink):
    def __init__(self, name: str, wanted: URIRef) -> None:
        super().__init__(Graph())
        self._name, self._wanted = name, wanted
        self.found: dict[tuple[Node, Node], None] = {}

    def newSymbol(self, *args: str) -> URIRef:
        if len(args[0]) > LONGEST_ADDRESS:
            raise LimitError(
                f"{self._name} has an address of over {LONGEST_ADDRESS:,} characters, "
                f"{args[0][:40]!r}…. Shorten it."
            )
        return super().newSymbol(self._whole(args[0]))

    def newLiteral(self, s: str, dt: URIRef | None, lang: str | None) -> Literal:
        """Without its type, by which rdflib would convert it, and log a traceback if it cannot."""
        return super().newLiteral(self._whole(s), None, lang)

    def makeStatement(self, quadruple: Any, why: Any = None) -> None:
        super().makeStatement(quadruple, why)
        formula, predicate, subject, value = quadruple
        if predicate == self._wanted:
            self.found[subject, self.normalise(formula, value)] = None

    def _whole(self, text: str) -> str:
        """Java's writers escape a character past U+FFFF as two surrogates."""
        try:
            return text.encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError as error:
            raise InputError(
                f"{self._name} escapes a surrogate without its other half. "
                "Write the character itself."
            ) from error
