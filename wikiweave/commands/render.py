"""Linked documents and their explanations, for a terminal."""

import re
from collections.abc import Iterable, Iterator

from rich.console import Console, RenderableType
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
        table.add_row(
            plain(document.text[mention.start : mention.end], _style(mention)),
            Text("\n").join([Text("→ ") + answer, *_details(mention)]),
            plain(mention.type or ""),
            "" if mention.confidence is None else f"{mention.confidence:.0%}",
        )
    return table


def _details(mention: Mention) -> Iterator[Text]:
    if mention.abstract:
        yield plain(mention.abstract, "dim")
    if mention.aliases:
        yield plain(f"Also called {', '.join(mention.aliases)}", "dim")
    for candidate in (mention.candidates or ())[:5]:
        line = plain(f"  {candidate.score:4.0%} {candidate.title}")
        yield line + plain(f"  prior {candidate.prior:.0%}, {candidate.found_by}", "dim")
    if explanation := mention.explanation:
        if explanation.reasons:
            yield plain(f"  Against {explanation.rival or 'NIL'}:", "dim")
        for reason in explanation.reasons:
            weight = Text(f"  {reason.weight:+5.2f} ", "green" if reason.weight > 0 else "red")
            yield Text.assemble(weight, plain(reason.description))
        if explanation.support:
            support = ", ".join(f"{s.title} ({s.relatedness:.2f})" for s in explanation.support)
            yield Text.assemble(("  Supported by ", "dim"), plain(support))
