"""Linked documents and their explanations, for a terminal."""

import re
from collections.abc import Iterable

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text

from wikiweave.documents.model import Document, Mention
from wikiweave.documents.report import highlights

_COLOURS = {"person": "red", "organisation": "blue", "place": "green"}
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def plain(text: object, style: str | Style = "") -> Text:
    """Users' text, with nothing in it that rich or a terminal would obey."""
    return Text(_CONTROLS.sub("", str(text)), style)


def print_documents(documents: Iterable[Document], console: Console | None = None) -> None:
    """Each text with its mentions highlighted, and under it a line for each mention."""
    console = console or Console()
    for document in documents:
        if document.id is not None:
            console.print(plain(document.id, "dim"))
        pieces = (plain(text, _style(m) if m else "") for text, m in highlights(document))
        console.print(Text.assemble(*pieces))
        console.print(Padding(_mentions(document), (0, 0, 1, 2), expand=False))


def _style(mention: Mention) -> Style:
    colour = _COLOURS.get(mention.type or "", "magenta")
    return Style(color=colour, bold=bool(mention.title), underline=not mention.title)


def _mentions(document: Document) -> RenderableType:
    if not document.mentions:
        return Text("No mentions.", "dim")
    table = Table.grid(padding=(0, 2))
    table.add_column(max_width=30, overflow="fold")
    table.add_column(overflow="fold")
    table.add_column(style="dim", no_wrap=True)
    table.add_column(style="dim", no_wrap=True, justify="right")
    for mention in document.mentions:
        if mention.title:
            answer = plain(mention.title, Style(link=mention.url))
        else:
            answer = plain(mention.cluster or "NIL", "italic")
        details = _details(mention)
        table.add_row(
            plain(document.text[mention.start : mention.end], _style(mention)),
            Group(Text("→ ") + answer, details) if details.rows else Text("→ ") + answer,
            plain(mention.type or ""),
            "" if mention.confidence is None else f"{mention.confidence:.0%}",
        )
    return table


def _details(mention: Mention) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right", style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    if mention.abstract:
        table.add_row("is", plain(mention.abstract))
    if mention.aliases:
        table.add_row("also", plain(", ".join(mention.aliases)))
    for candidate in (mention.candidates or ())[:5]:
        origin = plain(f"  prior {candidate.prior:.0%}, {candidate.found_by}", "dim")
        table.add_row(f"{candidate.score:.0%}", plain(candidate.title) + origin)
    if explanation := mention.explanation:
        if explanation.reasons and (explanation.rival or mention.title):
            table.add_row("beat", plain(explanation.rival or "NIL"))
        for reason in explanation.reasons:
            colour = "not dim green" if reason.weight > 0 else "not dim red"
            table.add_row(Text(f"{reason.weight:+.2f}", colour), plain(reason.description))
        if explanation.support:
            support = ", ".join(f"{s.title} ({s.relatedness:.2f})" for s in explanation.support)
            table.add_row("", Text.assemble(("Supported by ", "dim"), plain(support)))
    return table
