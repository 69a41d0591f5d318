"""The attributes of exported nodes: text, numbers and truths, which every format can hold."""

from collections.abc import Collection, Mapping
from typing import Any, TypeAlias

from wikiweave.cypher.queries import facts, subgraphs
from wikiweave.linker.knowledge.base import Knowledge

Attributes: TypeAlias = dict[str, Any]


class Describer:
    """Labels are in one language where the graph has them in it. What is unknown is left out."""

    def __init__(self, knowledge: Knowledge, language: str | None) -> None:
        self._knowledge = knowledge
        self._preferred = knowledge.wikis(language) if language else []
        loaded = sorted((wiki.wiki for wiki in knowledge.build.wikis), key=lambda w: w != "en")
        self._wikis = [*self._preferred, *loaded]

    def concepts(
        self, ids: Collection[str], stated: Mapping[str, facts.Stated]
    ) -> dict[str, Attributes]:
        found = {}
        for node in subgraphs.outlines(self._knowledge.graph, "Concept", ids, self._wikis):
            titles = _by_wiki(node)
            wiki = next((wiki for wiki in self._wikis if wiki in titles), None)
            attributes = {
                "label": self._label(node),
                "type": node.type or "other",
                "wikidata": node.wikidata,
                "url": wiki and self._knowledge.url(wiki, titles[wiki]),
                "links_in": node.degree,
                **(stated[node.id].literals() if node.id in stated else {}),
            }
            found[node.id] = {key: value for key, value in attributes.items() if value is not None}
        return found

    def categories(self, ids: Collection[str]) -> dict[str, Attributes]:
        return {
            node.id: {"label": self._label(node), "type": "category", "members": node.degree or 0}
            for node in subgraphs.outlines(self._knowledge.graph, "Category", ids, self._wikis)
        }

    def _label(self, node: subgraphs.Outline) -> str:
        titles = _by_wiki(node)
        return next((titles[wiki] for wiki in self._preferred if wiki in titles), node.name)


def _by_wiki(node: subgraphs.Outline) -> dict[str, str]:
    return {wiki: title for wiki, _, title in (each.partition(":") for each in node.titles[::-1])}
