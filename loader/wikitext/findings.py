"""What the passes over one page find beside its prose."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Findings:
    asides: list[str] = field(default_factory=list)  # wikitext whose links count, but not its words
    calls: list[str] = field(default_factory=list)  # that print nothing, but may state facts
    boxes: list[tuple[int, str]] = field(default_factory=list)  # and coordinates, by their offsets
    footnotes: list[str] = field(default_factory=list)  # only their external links count
    open_divs: int = 0
    roles: dict[str, str] = field(default_factory=dict)  # the first template of each role
    redirect: str | None = None  # by a template, as categories are redirected
    categories: list[str] = field(default_factory=list)
    category_links: list[str] = field(default_factory=list)
    portals: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)  # their names as written
    langlinks: dict[str, str] = field(default_factory=dict)
    foreign_names: list[tuple[str, str]] = field(default_factory=list)
