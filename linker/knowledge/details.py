"""What linked mentions tell of their concepts, by default and with `include`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from wikiweave.cypher.queries import facts, linking
from wikiweave.documents.model import Fact, Facts, Mention
from wikiweave.linker.knowledge.base import Knowledge


def shown_titles(
    knowledge: Knowledge, titles: dict[str, str], language: str, include: Collection[str]
) -> dict[str, str]:
    """A country has hundreds, so all of them come only on request."""
    if "titles" in include:
        return titles
    build = knowledge.build
    wanted = {language, "en"}
    wanted.update(*((wiki.wiki, wiki.language) for wiki in build.wikis))
    wanted.update(*(pair.rsplit("-", 1) for pair in build.lexicons))
    return {wiki: title for wiki, title in titles.items() if wiki in wanted}


def add_details(
    knowledge: Knowledge,
    documents: Iterable[tuple[str, Sequence[Mention]]],
    include: Collection[str],
) -> None:
    """Each document is a language and its mentions. They share their queries."""
    linked: defaultdict[str, list[tuple[Mention, str]]] = defaultdict(list)
    for language, mentions in documents:
        linked[language] += ((mention, mention.concept) for mention in mentions if mention.concept)
    for key, fetch in (("abstract", linking.abstracts), ("aliases", linking.aliases)):
        if key in include:
            for language, pairs in linked.items():
                values = fetch(knowledge.graph, list({id_ for _, id_ in pairs}), language)
                for mention, id_ in pairs:
                    setattr(mention, key, values.get(id_))
    if "facts" in include:
        found = facts.stated(knowledge.graph, (i for pairs in linked.values() for _, i in pairs))
        for language, pairs in linked.items():
            wikis = knowledge.wikis(language)
            ids = {id_ for _, id_ in pairs if id_ in found}
            worded = {id_: _worded(found[id_], wikis) for id_ in ids}
            for mention, id_ in pairs:
                _set_facts(mention, worded.get(id_))


def _worded(stated: facts.Stated, wikis: list[str]) -> Facts:
    statements = [
        Fact(property=fact.property, concept=fact.concept, title=fact.title_in(wikis))
        for fact in stated.facts
    ]
    return Facts(**stated.literals(), statements=statements)


def _set_facts(mention: Mention, value: Facts | None) -> None:
    if "facts" in mention.other_keys():
        setattr(mention, "input_facts", mention.facts)  # noqa: B010, it is no field
    mention.facts = value
