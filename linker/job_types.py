"""Give each entity one type throughout a job, and keep the mentions of the wanted types."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from wikiweave.documents.model import Clique, Document, Mention
from wikiweave.linker.mentions.votes import KEEPS_TYPE, elected, retype, vote_of
from wikiweave.linker.results import Linked


class JobTypes:
    """A concept's mentions vote; the clusterer holds the vote of each cluster.

    Where documents stream, a concept's first one decides.
    """

    def __init__(self) -> None:
        self._votes: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
        self._settled: dict[str, str | None] = {}

    def counted(self, results: Iterable[Linked]) -> Iterator[Linked]:
        for linked in results:
            for mention in linked.document.mentions or ():
                if mention.concept:
                    kind, weight = vote_of(mention)
                    self._votes[mention.concept][kind] += weight
            yield linked

    def settled(self, documents: Iterable[Document]) -> Iterator[Document]:
        for document in documents:
            for mention in document.mentions or ():
                self._settle(mention)
            yield document

    def _settle(self, mention: Mention) -> None:
        if KEEPS_TYPE in (mention.model_extra or ()):
            delattr(mention, KEEPS_TYPE)
        elif concept := mention.concept:
            if concept not in self._settled:
                self._settled[concept], _ = elected(self._votes[concept].items())
            retype(mention, self._settled[concept])


def of_types(documents: Iterable[Document], wanted: Collection[str]) -> Iterator[Document]:
    """With only the mentions of these types, if any are named."""
    for document in documents:
        if wanted:
            set_mentions(document, [m for m in document.mentions or () if m.type in wanted])
        yield document


def set_mentions(document: Document, mentions: list[Mention]) -> None:
    """The cliques keep the nodes of those mentions that stay."""
    before, document.mentions = document.mentions or (), mentions
    if document.cliques:
        places = {id(mention): place for place, mention in enumerate(mentions)}
        new = {old: places[id(each)] for old, each in enumerate(before) if id(each) in places}
        cliques = (_restricted(clique, new) for clique in document.cliques)
        document.cliques = [clique for clique in cliques if clique.nodes]


def _restricted(clique: Clique, mentions: dict[int, int]) -> Clique:
    old = [index for index, node in enumerate(clique.nodes) if node.mention in mentions]
    new = {index: place for place, index in enumerate(old)}
    nodes = (clique.nodes[index] for index in old)
    return Clique(
        nodes=[node.model_copy(update={"mention": mentions[node.mention]}) for node in nodes],
        edges=[(new[a], new[b], weight) for a, b, weight in clique.edges if a in new and b in new],
    )
