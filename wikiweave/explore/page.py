"""All that the graph holds about one concept."""

from typing import Any

from wikiweave.cypher.layout import Header
from wikiweave.cypher.queries import explore, facts
from wikiweave.errors import StaleBuildError
from wikiweave.explore.facts import incoming, outgoing
from wikiweave.explore.listing import GROUP_KINDS, documents, groups, related
from wikiweave.explore.models import ConceptPage, Name, Title
from wikiweave.explore.view import View
from wikiweave.linker.knowledge.concepts import Concept

_MOST_NAMES = 12  # in each language
_MOST_NODES = 30  # of each list
_MOST_DOCUMENTS = 10


def concept_page(view: View, concept: Concept) -> ConceptPage:
    page = view.page(concept)
    languages, titles = [*view.knowledge.languages(), *view.wikis], concept.titles_by_wiki()
    totals: dict[Any, int] = {} if page.members is None else {"members": page.members}
    nodes: dict[str, Any] = {}
    for part, kind in GROUP_KINDS.items():
        totals[part], nodes[part] = groups(view, concept, page, kind, 0, _MOST_NODES)
    totals["related"], nodes["related"] = related(view, concept, 0, _MOST_NODES)
    totals["documents"], excerpts = documents(view, concept, 0, _MOST_DOCUMENTS)
    if (stated := facts.stated(view.graph, [concept.id]).get(concept.id)) is None:
        raise StaleBuildError(f"{concept.id} left the graph meanwhile. Ask again.")
    incoming_complete, incoming_facts = incoming(view, concept)
    return ConceptPage(
        **dict(view.summaries([concept])[0]),
        wikidata=concept.wikidata,
        **stated.literals(),
        facts=outgoing(view, stated),
        incoming_facts=incoming_facts,
        incoming_complete=incoming_complete,
        links_out=concept.header()[Header.OUT_DEGREE],
        titles=[
            Title(wiki=wiki, title=titles[wiki], url=view.knowledge.url(wiki, titles[wiki]))
            for wiki in sorted(titles, key=lambda wiki: wiki not in languages)
        ],
        names=_names(view, concept, languages),
        **nodes,
        documents=excerpts,
        totals=totals,
        mentions=page.mentions,
        cypher=explore.shown("concept", id=concept.id),
    )


def _names(view: View, concept: Concept, languages: list[str]) -> list[Name]:
    names = [
        Name(
            text=text,
            language=language,
            count=count,
            prior=round(count / links, 4) if links else None,
            sources=sources,
        )
        for text, language, count, sources, links in explore.names(
            view.graph, concept.id, languages, _MOST_NAMES
        )
    ]
    return sorted(names, key=lambda name: (name.language != view.language, -name.count, name.text))
