"""Score predicted documents against gold."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import findings
from wikiweave.documents.gold import has_links
from wikiweave.documents.model import Document, Mention
from wikiweave.errors import InputError
from wikiweave.jobs.engine import Engine
from wikiweave.linker.scoring.measures import Scores, score, score_types
from wikiweave.linker.scoring.outcomes import Concepts, judge, judge_types
from wikiweave.resolving import Resolver, mentions_of

Pair = tuple[Document, Document | None]  # gold, and its prediction


def evaluate(
    weave: Engine | None, gold: Sequence[Document], predicted: Iterable[Document]
) -> Scores:
    """Documents are paired by their text, and mentions by their spans.

    The graph resolves titles, redirects and Wikidata ids. Without one, `concept` is compared as
    it stands, as for TAC's answers. Gold that has types and no links is scored by those.
    """
    pairs = list(_pair(gold, predicted))
    answered = [document for _, document in pairs if document]
    if not answered:
        raise InputError("No predicted document has the text of a gold one. Link the gold itself.")
    types = {mention.type for mention in mentions_of(gold)}
    if types and not has_links(gold):
        judged = [o for number, pair in enumerate(pairs) for o in judge_types(number, *pair, types)]
        return score_types(judged, len(gold))
    concepts: Concepts = _own_concept
    if weave:
        concepts = Resolver(weave.graph, mentions_of([*gold, *answered]))
        pairs = _with_all_titles(weave.graph, pairs)
    outcomes = [o for number, pair in enumerate(pairs) for o in judge(number, *pair, concepts)]
    if not outcomes:
        raise InputError("The gold has no mentions, so there is nothing to score.")
    return score(outcomes, len(gold), concepts)


def without_labels(gold: Iterable[Document]) -> Iterator[Document]:
    """The gold as a linker may see it: text, language and spans."""
    for document in gold:
        spans = [Mention(start=m.start, end=m.end) for m in document.mentions or ()]
        yield Document(
            id=document.id, language=document.language, text=document.text, mentions=spans
        )


def _pair(gold: Sequence[Document], predicted: Iterable[Document]) -> Iterator[Pair]:
    """Of documents with the same text, those with the same id first, and then in order."""
    left = dict(enumerate(predicted))
    paired: dict[int, Document] = {}
    for key in (attrgetter("text", "id"), attrgetter("text")):
        waiting: defaultdict[object, deque[int]] = defaultdict(deque)
        for number, document in left.items():
            waiting[key(document)].append(number)
        for number, document in enumerate(gold):
            if number not in paired and (same := waiting[key(document)]):
                paired[number] = left.pop(same.popleft())
    return ((document, paired.get(number)) for number, document in enumerate(gold))


def _with_all_titles(graph: Graph, pairs: list[Pair]) -> list[Pair]:
    """Gold may have a title in any language, and an answer carries only some."""
    answers = mentions_of(document for _, document in pairs if document)
    named = findings.names(graph, (m.concept for m in answers if m.concept and m.titles))
    titles = {
        id_: dict(entry.partition(":")[::2] for entry in its.titles) for id_, its in named.items()
    }

    def whole(mention: Mention) -> Mention:
        if not (mention.titles and mention.concept in titles):
            return mention
        return mention.model_copy(update={"titles": titles[mention.concept] | mention.titles})

    return [
        (gold, d and d.model_copy(update={"mentions": list(map(whole, d.mentions or ()))}))
        for gold, d in pairs
    ]


def _own_concept(mention: Mention) -> list[str]:
    return [mention.concept] if mention.concept else []
