"""Linked documents and their explanations, for a terminal."""

import re
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.style import Style
from rich.text import Text

from wikiweave.documents.model import Document, Facts, Mention
from wikiweave.documents.report import highlights

_COLOURS = {"person": "red", "organisation": "blue", "place": "green"}
_WIDEST_MENTION = 30
_WIDEST_ANSWER = 40
_MOST_CANDIDATES = 5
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
        lines = [*_wrapped(console, Text(), Text.assemble(*pieces)), *_mentions(console, document)]
        for line in lines:
            line.rstrip()
        console.print(Text("\n").join(lines), end="\n\n", soft_wrap=True)


def _wrapped(console: Console, lead: Text, text: Text) -> Iterator[Text]:
    """The text beside its lead, in the rest of the width. Unlike a table, it is not padded."""
    for line in text.wrap(console, max(console.width - lead.cell_len, 10), overflow="fold"):
        yield Text.assemble(lead, line)
        lead = Text(" " * lead.cell_len)


def _style(mention: Mention) -> Style:
    colour = _COLOURS.get(mention.type or "", "magenta")
    return Style(color=colour, bold=bool(mention.title), underline=not mention.title)


def _mentions(console: Console, document: Document) -> Iterator[Text]:
    if not document.mentions:
        yield Text("  No mentions.", "dim")
        return
    rows = [_row(document.text, mention) for mention in document.mentions]
    for column, widest in enumerate((_WIDEST_MENTION, _WIDEST_ANSWER, _WIDEST_MENTION)):
        cells = [row[column] for row in rows]
        width = min(max(cell.cell_len for cell in cells), widest)
        for row, cell in zip(rows, cells, strict=True):
            row[column] = Text.assemble(cell, " " * (width - cell.cell_len))
    for mention, row in zip(document.mentions, rows, strict=True):
        yield Text("  ").join([Text(), *row])
        for label, detail in _details(mention):
            label.align("right", 9)
            yield from _wrapped(console, label + " ", detail)


def _row(text: str, mention: Mention) -> list[Text]:
    if mention.title:
        answer = plain(mention.title, Style(link=mention.url))
    else:
        answer = plain(mention.cluster or "NIL", "italic")
    return [
        plain(" ".join(text[mention.start : mention.end].split()), _style(mention)),
        Text.assemble("→ ", answer),
        plain(mention.type or "", "dim"),
        Text("" if mention.confidence is None else f"{mention.confidence:4.0%}", "dim"),
    ]


def _details(mention: Mention) -> Iterator[tuple[Text, Text]]:
    if mention.abstract:
        yield Text("is", "dim"), plain(mention.abstract)
    if mention.aliases:
        yield Text("also", "dim"), plain(", ".join(mention.aliases))
    if isinstance(facts := mention.facts, Facts):
        stated = [*facts.model_dump(exclude={"statements"}, exclude_none=True).items()]
        stated += ((fact.property, fact.title) for fact in facts.statements)
        if stated:
            yield Text("facts", "dim"), plain(" · ".join(f"{k}: {v}" for k, v in stated))
    for score, answer in _scale(mention):
        yield Text(f"{score:.0%}", "dim"), answer
    if explanation := mention.explanation:
        if explanation.summary:
            yield Text("why", "dim"), plain(explanation.summary)
        for reason in explanation.reasons if mention.candidates else ():
            colour = "green" if reason.weight >= 0 else "red"
            yield Text(f"{100 * reason.weight:+.0f}", colour), plain(reason.description)
        if explanation.support:
            support = ", ".join(each.title for each in explanation.support)
            yield Text(), Text.assemble(("Supported by ", "dim"), plain(support))


def _scale(mention: Mention) -> list[tuple[float, Text]]:
    """The likeliest candidates and NIL, led by the answer."""
    rows = []
    for candidate in (mention.candidates or ())[:_MOST_CANDIDATES]:
        usage = plain(f"  {candidate.prior:.0%} of this name's links", "dim")
        rows.append((candidate.score, plain(candidate.title) + (usage if candidate.prior else "")))
    if rows and mention.explanation and (nil := mention.explanation.nil) is not None:
        rows.insert(len(rows) if mention.title else 0, (nil, Text("Not in Wikipedia", "italic")))
    return sorted(rows, key=lambda row: -row[0])
