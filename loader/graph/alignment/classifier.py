"""Learn from the sure pairs which candidates are one thing, and merge the safest.

The examples are the candidates of things whose counterpart is known. Each is judged alone, never
against the right one, because most things that are left over have no counterpart at all.
"""

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import precision_recall_curve
from sklearn.model_selection import PredefinedSplit, cross_val_predict

from wikiweave.loader.graph.alignment.candidates import describe_candidates
from wikiweave.loader.graph.alignment.groups import Edges, Groups, fetch_edges
from wikiweave.loader.graph.alignment.report import ClassifierReport

FEWEST_EXAMPLES = 200  # right pairs; each fold needs wrong ones too
LEAST_PRECISION = 0.95  # on the hidden pairs, or nothing is guessed
LEAST_CONFIDENCE = 0.95
_AIM = 0.97  # precision at the threshold, with room for chance
_FOLDS = 4  # the first is hidden
_BATCH = 500_000

Scores = NDArray[np.float64]

# In a partial wiki, a title without a page may be a redirect to the known counterpart, and then its
# pair is not wrong. A qualifier on either title, or a counterpart of its own, shows it is not one.
_EXAMPLES = """
WITH members AS MATERIALIZED (
    SELECT node, label, wiki, has_page, suffix(title, ')') AS qualified,
        count(*) OVER (PARTITION BY label) = 1 AS alone
    FROM alignment.nodes JOIN alignment.sure USING (node)
), undecided AS (
    SELECT DISTINCT a, b, true AS undecided
    FROM (SELECT a, b, unnest([a, b]) AS asker FROM alignment.features WHERE example)
    JOIN members x ON x.node = asker JOIN members rival ON rival.node = a - asker + b
    JOIN members known ON known.label = x.label AND known.wiki = rival.wiki
    WHERE rival.alone AND NOT (rival.has_page AND known.has_page)
        AND NOT rival.qualified AND NOT known.qualified
)
SELECT f.*, undecided IS NULL AS decided
FROM alignment.features f LEFT JOIN undecided USING (a, b) WHERE example ORDER BY a, b
"""

# The paper's "highest ranked mapping", from both sides. Ties remain, and contradict each other.
_BEST = """
WITH sides AS (
    SELECT a, b, confidence, wiki_number
    FROM (FROM alignment.accepted UNION ALL SELECT b, a, confidence FROM alignment.accepted)
    JOIN alignment.nodes ON node = b
    QUALIFY confidence = max(confidence) OVER (PARTITION BY a, wiki_number)
)
SELECT least(a, b) AS a, greatest(a, b) AS b, confidence FROM sides
GROUP BY ALL HAVING count(*) = 2
"""


def guess_pairs(db: DuckDBPyConnection, groups: Groups) -> ClassifierReport:
    """Merge the guesses into `groups`, and record them in `alignment.guesses(node, confidence)`."""
    db.execute("CREATE TABLE alignment.guesses (node INT, confidence DOUBLE)")
    if (sure := len(groups.labels) - len(np.unique(groups.labels))) < FEWEST_EXAMPLES:
        return ClassifierReport(examples=sure)
    describe_candidates(db)
    features, right, decided, folds = _examples(db, groups)
    report = ClassifierReport(examples=int(right.sum()))
    seen, hidden = decided & (folds > 0), folds == 0
    if right.sum() < FEWEST_EXAMPLES or len(np.unique(folds[seen & ~right])) < _FOLDS - 1:
        return report

    model = HistGradientBoostingClassifier(
        max_iter=60,
        learning_rate=0.15,
        max_leaf_nodes=12,
        l2_regularization=5,
        early_stopping=False,
    )
    split = PredefinedSplit(folds[seen])
    tuning = cross_val_predict(model, features[seen], right[seen], cv=split, method="predict_proba")
    threshold = _threshold(right[seen], tuning[:, 1])
    model.fit(features[seen], right[seen])

    pairs, scores = _score_open_pairs(db, groups, model)
    # Fewer open candidates are right than examples, so the same evidence proves less.
    odds = min(_odds_ratio(scores, right[seen].mean()), 1)
    accepted = _shift(model.predict_proba(features[hidden])[:, 1], odds) >= threshold
    report.hidden = int(right[hidden].sum())
    report.right = int((accepted & right[hidden]).sum())
    report.undecided = int((accepted & ~decided[hidden]).sum())
    report.wrong = int(accepted.sum()) - report.right - report.undecided
    if (report.precision or 0) >= LEAST_PRECISION:
        confidences = _shift(scores, odds)
        safe = confidences >= threshold
        report.merged = _merge(db, groups, Edges(pairs.a[safe], pairs.b[safe]), confidences[safe])
    return report


def _matrix(table: pa.Table | pa.RecordBatch) -> NDArray[np.float32]:
    columns = table.drop_columns(["a", "b", "example", "draw"]).columns
    return np.column_stack([np.asarray(column, np.float32) for column in columns])


def _pairs(table: pa.Table | pa.RecordBatch) -> Edges:
    return Edges(np.asarray(table["a"]), np.asarray(table["b"]))


def _examples(
    db: DuckDBPyConnection, groups: Groups
) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], NDArray[np.int64]]:
    """For the sure things' candidates: features, whether right, whether that is known, and fold."""
    table = db.sql(_EXAMPLES).to_arrow_table()
    table = table.filter(~groups.compatible(_pairs(table)))
    a, b = _pairs(table)
    folds = np.asarray(table["draw"]) % _FOLDS
    features, right = _matrix(table.drop_columns("decided")), groups.labels[a] == groups.labels[b]
    return features, right, np.asarray(table["decided"]), folds.astype(np.int64)


def _threshold(right: NDArray[np.bool_], scores: Scores) -> float:
    precisions, _, thresholds = precision_recall_curve(right, scores)
    return max(float(thresholds[precisions[:-1] >= _AIM].min(initial=np.inf)), LEAST_CONFIDENCE)


def _score_open_pairs(
    db: DuckDBPyConnection, groups: Groups, model: HistGradientBoostingClassifier
) -> tuple[Edges, Scores]:
    ordered = "FROM alignment.features ORDER BY a, b"
    pairs = fetch_edges(db, ordered)
    batches = db.sql(ordered).to_arrow_reader(_BATCH)
    scores = np.concatenate([model.predict_proba(_matrix(batch))[:, 1] for batch in batches])
    usable = groups.compatible(pairs)
    return Edges(pairs.a[usable], pairs.b[usable]), scores[usable]


def _shift(scores: Scores, odds: float) -> Scores:
    return scores * odds / (scores * odds + 1 - scores)


def _odds_ratio(scores: Scores, trained_share: float) -> float:
    """The odds of a right pair among those scored, over the odds in training.

    This is the EM estimate of Saerens, Latinne and Decaestecker (2002).
    """
    odds = 1.0
    for _ in range(30):
        share = (_shift(scores, odds).sum() + trained_share) / (len(scores) + 1)
        odds = share / (1 - share) * (1 - trained_share) / trained_share
    return odds


def _merge(db: DuckDBPyConnection, groups: Groups, pairs: Edges, confidences: Scores) -> int:
    accepted = pa.table({"a": pairs.a, "b": pairs.b, "confidence": confidences})
    db.from_arrow(accepted).create("alignment.accepted")
    best = db.sql(_BEST).to_arrow_table()
    merged = best.filter(groups.merge(_pairs(best)))
    db.from_arrow(merged.select(["a", "confidence"])).insert_into("alignment.guesses")
    return len(merged)
