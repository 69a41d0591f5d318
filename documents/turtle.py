"""Turtle from strangers, through rdflib's parser."""

import re
from typing import Any

from rdflib import Graph, Literal, URIRef
from rdflib.compat import decodeUnicodeEscape
from rdflib.plugins.parsers.notation3 import RDFSink, SinkParser
from rdflib.term import Node

from wikiweave.errors import InputError, LimitError

LONGEST_ADDRESS = 2_000  # a prefix is copied for each use, like an entity of XML

_ESCAPE = r"""\\(?:[tbnrf"'\\]|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8})"""
_REST_OF_STRING = {
    '"': re.compile(rf'((?>(?:[^"\\\r\n]++|{_ESCAPE})*))"'),
    '"""': re.compile(rf'((?>(?:[^"\\]++|{_ESCAPE}|"(?!""))*))"""(?!")'),
}


def parse_turtle(turtle: str, name: str, wanted: URIRef) -> tuple[Graph, list[tuple[Node, Node]]]:
    """The graph, and the subjects and objects of `wanted` in the file's order, which it forgets."""
    sink = _Sink(name, wanted)
    try:
        _Parser(sink, baseURI="file:///", turtle=True).loadBuf(turtle)
    except InputError:
        raise
    except RecursionError as error:
        raise LimitError(f"{name} nests its brackets too deeply. Give the nodes names.") from error
    except Exception as error:  # the parser also fails with IndexError and AssertionError
        line = f", line {error.lines + 1}" if hasattr(error, "lines") else ""
        raise InputError(f"{name}{line}: not valid Turtle. Check that it is whole.") from error
    return sink.graph, list(sink.found)


class _Parser(SinkParser):
    def strconst(self, argstr: str, i: int, delim: str) -> tuple[int, str]:
        """The parser's own copies the string at each line break, and NIF's strings are long."""
        if delim in _REST_OF_STRING and (rest := _REST_OF_STRING[delim].match(argstr, i)):
            self.lines += rest[1].count("\n")
            return rest.end(), decodeUnicodeEscape(rest[1])
        return super().strconst(argstr, i, delim)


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
