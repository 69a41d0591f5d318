"""All that the graph holds about one concept."""

from wikiweave.cypher.layout import Header
from wikiweave.cypher.queries import explore
from wikiweave.explore.models import ConceptPage, Excerpt, Name, Node, Title
from wikiweave.explore.view import View
from wikiweave.linker.knowledge.concepts import Concept

_MOST_NAMES = 12  # in each language
_MOST_GROUPS = 30  # of each kind
_MOST_DOCUMENTS = 10


def concept_page(view: View, concept: Concept) -> ConceptPage:
    page = view.page(concept, _MOST_DOCUMENTS)
    languages, titles = [*view.knowledge.languages(), *view.wikis], concept.titles_by_wiki()

    def groups(kind: str) -> list[Node]:
        return [view.group(group) for group in page.groups if group.kind == kind][:_MOST_GROUPS]

    return ConceptPage(
        **dict(view.summaries([concept])[0]),
        wikidata=concept.wikidata,
        links_out=concept.header()[Header.OUT_DEGREE],
        titles=[
            Title(wiki=wiki, title=titles[wiki], url=view.knowledge.url(wiki, titles[wiki]))
            for wiki in sorted(titles, key=lambda wiki: wiki not in languages)
        ],
        names=_names(view, concept, languages),
        categories=groups("category"),
        portals=groups("portal"),
        lists=groups("list"),
        documents=[
            Excerpt(document=id_, before=before or "", mention=mention or "", after=after or "")
            for id_, before, mention, after in page.documents
        ],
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
