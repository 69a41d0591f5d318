"""B-cubed (Bagga and Baldwin, 1998), and TAC's B-cubed+, which also asks for the right link."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import compress
from typing import NamedTuple


class PrecisionRecall(NamedTuple):
    precision: float
    recall: float

    @property
    def f1(self) -> float:
        total = self.precision + self.recall
        return 2 * self.precision * self.recall / total if total else 0.0


def b_cubed(
    gold: Sequence[Hashable], predicted: Sequence[Hashable], right: Iterable[bool] | None = None
) -> PrecisionRecall:
    """Score the cluster labels of the same mentions; None where one side lacks the mention.

    With `right`, which says whose link is right, only those mentions count as correct: B-cubed+.

    >>> b_cubed("aabb", "xxxy")
    PrecisionRecall(precision=0.6666666666666666, recall=0.75)
    """
    pairs: Iterable[tuple[Hashable, Hashable]] = zip(gold, predicted, strict=True)
    if right is not None:
        pairs = compress(pairs, right)
    overlaps = Counter(pair for pair in pairs if None not in pair)

    def mean_share(labels: Sequence[Hashable], side: int) -> float:
        sizes = Counter(label for label in labels if label is not None)
        shares = sum(count * count / sizes[pair[side]] for pair, count in overlaps.items())
        return shares / sizes.total() if sizes else 0.0

    return PrecisionRecall(mean_share(predicted, 1), mean_share(gold, 0))
