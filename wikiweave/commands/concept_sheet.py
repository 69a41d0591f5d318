"""A concept and its neighbourhood, for a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.style import Style
from rich.table import Table
from rich.text import Text

from wikiweave.commands.render import plain
from wikiweave.explore.models import ConceptPage, Hit, Name, Neighbour, Statements

_ARROWS = {"in": "←", "out": "→", "both": "↔"}
_MOST_LISTED = 12
_BAR = 10


def print_concept(
    page: ConceptPage, neighbours: Sequence[Neighbour], namesakes: Sequence[Hit]
) -> None:
    console = Console()
    facts = f"  {page.id} · {page.kind} · {page.degree:,} links in, {page.links_out:,} out"
    console.print(Text.assemble(plain(page.title, "bold"), plain(facts, "dim")))
    if page.description and page.description not in (page.abstract or ""):
        console.print(plain(page.description, "dim"))
    if page.abstract:
        console.print(plain(page.abstract))
    if (stated := _facts(page)).row_count:
        console.print("", stated)

    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for heading, entries in {
        "Titles": [plain(f"{t.wiki}:{t.title}", Style(link=t.url)) for t in page.titles],
        "Names": list(map(_name, {name.text: name for name in page.names}.values())),
        "Categories": [plain(group.title) for group in page.categories],
        "Portals": [plain(group.title) for group in page.portals],
        "Lists": [plain(group.title) for group in page.lists],
        "Documents": [plain(excerpt.document) for excerpt in page.documents],
        "Namesakes": [plain(hit.title) for hit in namesakes],
    }.items():
        if entries:
            more = [Text("…")] if len(entries) > _MOST_LISTED else []
            table.add_row(heading, Text(" · ").join(entries[:_MOST_LISTED] + more))
    console.print("", table, "", _neighbours(neighbours))


def _facts(page: ConceptPage) -> Table:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", max_width=30, overflow="fold")
    table.add_column(overflow="fold")
    literals = {
        "born": page.birth_date,
        "died": page.death_date,
        "founded": page.founding_date,
        "coordinates": None if page.latitude is None else f"{page.latitude}, {page.longitude}",
    }
    for heading, value in literals.items():
        if value:
            table.add_row(heading, plain(value))
    for arrow, groups in (("", page.facts), ("← ", page.incoming_facts[:_MOST_LISTED])):
        for group in groups:
            table.add_row(plain(arrow + group.property.replace("_", " ")), _values(group))
    return table


def _values(group: Statements) -> Text:
    titles = [plain(concept.title) for concept in group.concepts[:_MOST_LISTED]]
    return Text(" · ").join(titles + [Text("…")] * (group.total > len(titles)))


def _name(name: Name) -> Text:
    prior = "" if name.prior is None else f" {name.prior:.0%}"
    return Text.assemble(plain(name.text), (prior, "dim"))


def _neighbours(neighbours: Sequence[Neighbour]) -> Table | Text:
    if not neighbours:
        return Text("Nothing links to it, and it links to nothing.", "dim")
    table = Table.grid(padding=(0, 2))
    for neighbour in neighbours:
        score = neighbour.relatedness
        table.add_row(
            plain(f"{_ARROWS[neighbour.direction]} {neighbour.title}"),
            plain(neighbour.kind, "dim"),
            Text("" if score is None else f"{score:.2f} {'━' * round(score * _BAR)}", "cyan"),
        )
    return table
