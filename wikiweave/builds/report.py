"""What a load did."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from wikiweave.cypher.layout import Build
from wikiweave.loader.graph.alignment import AlignmentReport
from wikiweave.loader.graph.build import BuildReport
from wikiweave.loader.tables import WikiInfo, WikiTables


@dataclass(frozen=True)
class LoadReport:
    build: Build | None = None  # the new graph, if there is one
    wikis: list[WikiInfo] = field(default_factory=list)  # with the pages that parsing skipped
    skipped: dict[str, int] = field(default_factory=dict)  # while building, by reason
    alignment: AlignmentReport = field(default_factory=AlignmentReport)
    ignored: dict[str, str] = field(default_factory=dict)  # files, each with the reason
    removed: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    model: str | None = None  # a summary of the one that was trained
    command: str | None = None  # that makes a database of an export

    @classmethod
    def of(
        cls, built: BuildReport, tables: Sequence[WikiTables], warnings: Sequence[str] = ()
    ) -> "LoadReport":
        wikis = sorted((each.info for each in tables), key=lambda info: info.wiki)
        empty = [
            f"The files of {info.wiki} hold no articles, so no text will link to that wiki."
            for info in wikis
            if not info.pages.get("article")
        ]
        mismatched = [
            f"The pages of {info.wiki} are of {info.date}, and its tables of {other}. "
            "Where they disagree, the newer counts."
            for info in wikis
            if (other := " and ".join(info.other_dates))
        ]
        return cls(
            build=built.build,
            wikis=wikis,
            skipped=built.skipped,
            alignment=built.alignment,
            warnings=[*empty, *mismatched, *built.warnings, *warnings],
        )

    def to_json(self) -> str:
        return TypeAdapter(LoadReport).dump_json(self).decode()
