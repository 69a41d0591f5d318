import collections
import random

import numpy as np
import pytest

from wikiweave.documents.model import Document
from wikiweave.documents.tac.answers import read_answers
from wikiweave.errors import InputError
from wikiweave.evaluation import evaluate
from wikiweave.linker.scoring.calibration import expected_calibration_error


def document(*answers, text="abcdefgh", **keys):
    """A mention of one letter for each answer: a concept's id, its keys, or None for none."""
    mentions = [
        {"start": n, "end": n + 1} | ({"concept": answer} if isinstance(answer, str) else answer)
        for n, answer in enumerate(answers)
        if answer is not None
    ]
    return Document(text=text, mentions=mentions, **keys)


NIL = {"title": None}


def test_measures_on_a_case_worked_by_hand():
    gold = document("A", "B", "C", NIL, NIL, {"concept": "F", "namesake": True}, None, None)
    answers = document("A", "X", NIL, NIL, "X", None, "X", NIL)
    scores = evaluate(None, [gold], [answers])
    assert scores.measures == pytest.approx(
        {
            "accuracy": 2 / 6,
            "namesake_accuracy": 0,
            "link_precision": 1 / 4,
            "link_recall": 1 / 4,
            "link_f1": 1 / 4,
            "nil_precision": 1 / 3,
            "nil_recall": 1 / 2,
            "nil_f1": 2 / 5,
            "mention_precision": 5 / 7,
            "mention_recall": 5 / 6,
            "mention_f1": 10 / 13,
        }
    )
    assert scores.errors == {
        "mention not in the gold": 2,
        "wrong concept": 1,
        "NIL for a known entity": 1,
        "link for an unknown entity": 1,
        "mention missed": 1,
    }


def test_a_gold_nil_is_answered_by_the_concept_that_its_cluster_names():
    gold = document(*[{"title": None, "cluster": "Cologne"}] * 2)
    cologne = {"concept": "Q365", "title": "Köln", "titles": {"de": "Köln", "en": "Cologne"}}
    scores = evaluate(None, [gold], [document(cologne, "Q586")])
    assert [outcome.verdict for outcome in scores.outcomes] == [
        "right",
        "link for an unknown entity",
    ]


def test_candidate_recall_tells_two_kinds_of_wrong_link_apart():
    listed = [{"concept": "A", "title": "A", "score": 0, "prior": 0, "found_by": "exact"}]
    answer = {"concept": "X", "candidates": listed}
    scores = evaluate(None, [document("A", "B", NIL)], [document(answer, answer, NIL)])
    assert scores.measures["candidate_recall"] == 0.5
    assert scores.errors == {"wrong concept": 1, "right concept not a candidate": 1}


def test_answers_in_unlabelled_text_count_neither_way():
    scores = evaluate(None, [document("A", unlabelled=[(1, 2)])], [document("A", "X", "X")])
    assert scores.measures["link_precision"] == 0.5


def test_documents_are_paired_by_text():
    gold = [document("A", text="a"), document("B", text="b"), document("C", text="c")]
    assert evaluate(None, gold, gold[:0:-1]).errors == {"mention missed": 1}
    with pytest.raises(InputError, match="No predicted document"):
        evaluate(None, gold, [document("A", text="other")])


def test_calibration_error_weighs_each_bin_by_its_size():
    confidences, right = [0.9, 1.0, 0.95, 0.25], [True, True, False, True]
    expected = 3 / 4 * (0.95 - 2 / 3) + 1 / 4 * (1 - 0.25)
    assert expected_calibration_error(confidences, right) == pytest.approx(expected)


def test_intervals_match_the_binomial_and_comparisons_are_paired():
    def run(right):
        return [document("A" if n < right else "X", text=str(n)) for n in range(400)]

    baseline, better = (evaluate(None, run(400), run(right)) for right in (200, 208))
    assert baseline.intervals()["accuracy"] == pytest.approx((0.451, 0.549), abs=0.01)
    low, high = better.intervals(baseline)["accuracy"]
    assert 0 < low < 0.02 < high < 0.04


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(12))
def test_b_cubed_agrees_with_neleval(seed, monkeypatch):
    monkeypatch.setattr(collections, "Sequence", collections.abc.Sequence, raising=False)
    monkeypatch.setattr(np, "int", int, raising=False)
    from neleval.document import Reader
    from neleval.evaluate import Evaluate

    draw = random.Random(seed)
    links = [f"{kind}{n}" for kind in ("E", "NIL") for n in range(1 + seed % 5)]
    runs = [[(f"EL{n}", draw.choice(links)) for n in range(40)] for _ in range(2)]
    sides = [list(read_answers(map(" ".join, run), "run")) for run in runs]
    if seed % 2:  # as mentions of one text, of which each side lacks some
        runs = [runs[0][3:], runs[1][:-5]]
        keys = [[each.to_dict()["mentions"][0] for each in side] for side in sides]
        spans = [[k | {"start": n, "end": n + 1} for n, k in enumerate(side)] for side in keys]
        sides = [[Document(text="x" * 40, mentions=m)] for m in (spans[0][3:], spans[1][:-5])]
    ours = evaluate(None, *sides)

    gold, system = (list(Reader(f"{q}\t0\t0\t{link}\t1.0\tPER" for q, link in run)) for run in runs)
    names = {"b_cubed": "b_cubed", "b_cubed_plus": "b_cubed_plus", "strong_link_match": "link"}
    theirs = Evaluate(system, gold, measures=list(names), fmt="none")()
    for measure, name in names.items():
        for their_part, part in (
            ("precision", "precision"),
            ("recall", "recall"),
            ("fscore", "f1"),
        ):
            assert ours.measures[f"{name}_{part}"] == pytest.approx(theirs[measure][their_part])
