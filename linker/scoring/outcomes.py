"""Judge each answer against the gold."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from wikiweave.documents.model import Document, Mention


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG_CONCEPT = "wrong concept"
    NIL_FOR_KNOWN = "NIL for a known entity"
    NOT_A_CANDIDATE = "right concept not a candidate"
    LINK_FOR_NIL = "link for an unknown entity"
    WRONG_TYPE = "wrong type"
    UNRESOLVED = "gold not in the graph"
    MISSED = "mention missed"
    SPURIOUS = "mention not in the gold"


@dataclass(frozen=True, slots=True)
class Outcome:
    """One span, as the gold and the prediction have it."""

    document: int
    text: str
    gold: Mention | None
    answer: Mention | None
    verdict: Verdict
    among_candidates: bool | None = None  # None if the gold is NIL, or candidates are not listed


def is_link(mention: Mention | None) -> bool:
    return bool(mention and label_of(mention))


def label_of(mention: Mention) -> str | None:
    """What a person would call the mention's link; None for NIL."""
    return mention.title or mention.concept or mention.wikidata


Concepts = Callable[[Mention], Sequence[str]]
"""The ids of the concepts that a mention's title or id can mean."""


def judge(
    number: int, gold: Document, predicted: Document | None, concepts: Concepts
) -> Iterator[Outcome]:
    """An outcome for each gold mention, and for each answer that the gold does not have."""
    answers = {(m.start, m.end): m for m in (predicted and predicted.mentions) or ()}
    spans = set()
    for mention in gold.mentions or ():
        spans.add((mention.start, mention.end))
        answer = answers.get((mention.start, mention.end))
        verdict, found = _verdict(mention, answer, concepts)
        text = gold.text[mention.start : mention.end]
        yield Outcome(number, text, mention, answer, verdict, found)
    unlabelled = getattr(gold, "unlabelled", ())
    for (start, end), answer in answers.items():
        if (start, end) not in spans and not any(a <= start and end <= b for a, b in unlabelled):
            yield Outcome(number, gold.text[start:end], None, answer, Verdict.SPURIOUS)


def judge_types(
    number: int, gold: Document, predicted: Document | None, types: Container[str | None]
) -> Iterator[Outcome]:
    """For gold without links. An answer counts only if it has one of the gold's `types`."""
    answers = {(m.start, m.end): m for m in (predicted and predicted.mentions) or ()}
    for mention in gold.mentions or ():
        answer = answers.pop((mention.start, mention.end), None)
        if answer is None or answer.type not in types:
            answer, verdict = None, Verdict.MISSED
        else:
            verdict = Verdict.RIGHT if answer.type == mention.type else Verdict.WRONG_TYPE
        yield Outcome(number, gold.text[mention.start : mention.end], mention, answer, verdict)
    for (start, end), answer in answers.items():
        if answer.type in types:
            yield Outcome(number, gold.text[start:end], None, answer, Verdict.SPURIOUS)


def _verdict(
    gold: Mention, answer: Mention | None, concepts: Concepts
) -> tuple[Verdict, bool | None]:
    if answer is None:
        return Verdict.MISSED, None
    titles = {answer.title, *(answer.titles or {}).values()} - {None}
    if not is_link(gold):
        # Gold that was made for a smaller graph keeps the title as the name of the cluster.
        right = not is_link(answer) or gold.cluster in titles
        return Verdict.RIGHT if right else Verdict.LINK_FOR_NIL, None

    wanted = set(concepts(gold))
    right = (
        gold.title in titles
        or (gold.wikidata is not None and gold.wikidata == answer.wikidata)
        or not wanted.isdisjoint(concepts(answer))
    )
    found = None
    if answer.candidates is not None:
        found = right or any(candidate.concept in wanted for candidate in answer.candidates)
    if right:
        return Verdict.RIGHT, found
    if not wanted:
        return Verdict.UNRESOLVED, found
    if found is False:
        return Verdict.NOT_A_CANDIDATE, found
    return Verdict.WRONG_CONCEPT if is_link(answer) else Verdict.NIL_FOR_KNOWN, found
