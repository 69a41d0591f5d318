"""From the outcomes of single mentions to the field's measures."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wikiweave.documents.model import Mention
from wikiweave.linker.scoring.bootstrap import interval, resampled_ratios
from wikiweave.linker.scoring.calibration import expected_calibration_error
from wikiweave.linker.scoring.clusters import b_cubed
from wikiweave.linker.scoring.outcomes import Concepts, Outcome, Verdict, is_link, label_of

Flags = NDArray[np.bool_]
Ratios = dict[str, tuple[NDArray[np.generic], NDArray[np.generic]]]


@dataclass(frozen=True)
class Scores:
    """How one prediction did. Measures lie between 0 and 1, and are absent where undefined."""

    measures: dict[str, float]
    resamples: dict[str, NDArray[np.float64]]
    outcomes: Sequence[Outcome]

    @property
    def mentions(self) -> int:
        return sum(outcome.gold is not None for outcome in self.outcomes)

    @property
    def mistakes(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.verdict != Verdict.RIGHT]

    @property
    def errors(self) -> dict[str, int]:
        """The number of mistakes of each kind."""
        return dict(Counter(outcome.verdict.value for outcome in self.mistakes).most_common())

    @property
    def unresolved(self) -> Counter[str]:
        """Gold titles and ids that the graph does not have."""
        return Counter(
            str(label_of(outcome.gold))
            for outcome in self.outcomes
            if outcome.gold and outcome.verdict == Verdict.UNRESOLVED
        )

    def intervals(self, baseline: "Scores | None" = None) -> dict[str, tuple[float, float]]:
        """The 95% intervals of the measures, or of their gains over a baseline on the same gold."""
        if baseline is None:
            return {name: interval(values) for name, values in self.resamples.items()}
        return {
            name: interval(values - baseline.resamples[name])
            for name, values in self.resamples.items()
            if name in baseline.resamples
        }


def score(outcomes: Sequence[Outcome], documents: int, concepts: Concepts) -> Scores:
    """All measures that these outcomes, of that many documents, define."""
    right = np.array([outcome.verdict == Verdict.RIGHT for outcome in outcomes], bool)
    measures, resamples = _measured(outcomes, documents, _ratios(outcomes, right))
    stated = [
        (outcome.answer.confidence, is_right)
        for outcome, is_right in zip(outcomes, right, strict=True)
        if outcome.gold and outcome.answer and outcome.answer.confidence is not None
    ]
    if stated:
        measures["calibration_error"] = expected_calibration_error(*np.transpose(stated))
    return Scores(measures | _cluster_measures(outcomes, right, concepts), resamples, outcomes)


def score_types(outcomes: Sequence[Outcome], documents: int) -> Scores:
    """The measures of exact spans, and of those with their types."""
    in_gold, answered, right = np.array(
        [(o.gold is not None, o.answer is not None, o.verdict == Verdict.RIGHT) for o in outcomes]
    ).T
    ratios = _f1("mention", in_gold & answered, answered, in_gold)
    ratios |= _f1("typed_mention", right, answered, in_gold)
    return Scores(*_measured(outcomes, documents, ratios), outcomes)


def _measured(
    outcomes: Sequence[Outcome], documents: int, ratios: Ratios
) -> tuple[dict[str, float], dict[str, NDArray[np.float64]]]:
    """The ratios that are defined, and their values in resampled documents."""
    ratios = {name: pair for name, pair in ratios.items() if pair[1].any()}
    owners = [outcome.document for outcome in outcomes]
    counts = np.array(
        [[np.bincount(owners, part, documents) for part in pair] for pair in ratios.values()]
    )
    measures = {name: float(top.sum() / bottom.sum()) for name, (top, bottom) in ratios.items()}
    return measures, dict(zip(ratios, resampled_ratios(counts.transpose(2, 0, 1)).T, strict=True))


def _f1(name: str, hits: Flags, given: Flags, wanted: Flags) -> Ratios:
    return {
        f"{name}_precision": (hits, given),
        f"{name}_recall": (hits, wanted),
        f"{name}_f1": (2 * hits, given.astype(int) + wanted),
    }


def _ratios(outcomes: Sequence[Outcome], right: Flags) -> Ratios:
    """What each outcome adds to each measure's numerator and denominator."""
    in_gold, answered, known, linked, namesake, listed, found, unresolved = np.array(
        [
            (
                outcome.gold is not None,
                outcome.answer is not None,
                is_link(outcome.gold),
                is_link(outcome.answer),
                getattr(outcome.gold, "namesake", False),
                outcome.among_candidates is not None,
                outcome.among_candidates,
                outcome.verdict == Verdict.UNRESOLVED,
            )
            for outcome in outcomes
        ],
        bool,
    ).T
    known |= right & linked
    ratios: Ratios = {
        "accuracy": (right, in_gold),
        "namesake_accuracy": (right & namesake, namesake),
        "resolved_accuracy": (right, in_gold & ~unresolved & unresolved.any()),
        "candidate_recall": (found, listed),
    }
    ratios |= _f1("link", right & linked, linked, known)
    ratios |= _f1("nil", right & ~linked, answered & ~linked, in_gold & ~known)
    if (in_gold != answered).any():
        ratios |= _f1("mention", in_gold & answered, answered, in_gold)
    return ratios


def _cluster_measures(
    outcomes: Sequence[Outcome], right: Flags, concepts: Concepts
) -> dict[str, float]:
    """B-cubed over links and NIL clusters together, if both sides say which cluster each NIL is."""
    mentions = [m for outcome in outcomes for m in (outcome.gold, outcome.answer) if m]
    if not all(is_link(mention) or mention.cluster for mention in mentions):
        return {}

    def entity(mention: Mention | None) -> Hashable:
        if mention is None:
            return None
        return next(iter(concepts(mention)), label_of(mention)) or ("NIL", mention.cluster)

    gold = [entity(outcome.gold) for outcome in outcomes]
    predicted = [entity(outcome.answer) for outcome in outcomes]
    measures: dict[str, float] = {}
    for name, counted in (("b_cubed", None), ("b_cubed_plus", right)):
        result = b_cubed(gold, predicted, counted)
        measures |= {
            f"{name}_precision": result.precision,
            f"{name}_recall": result.recall,
            f"{name}_f1": result.f1,
        }
    return measures
