"""What `evaluate` prints: a table for people, or a line of JSON for each prediction."""

import json
from collections.abc import Sequence
from typing import Any

from wikiweave.documents.model import Document, Mention
from wikiweave.linker.scoring.measures import Scores
from wikiweave.linker.scoring.outcomes import Outcome, Verdict, label_of

_CONTEXT = 40  # characters on each side of a mistake

Results = Sequence[tuple[str, Scores]]

_TASKS = {
    "mention": "Mention",
    "typed_mention": "Mention and type",
    "link": "Link",
    "nil": "NIL",
    "b_cubed": "B-cubed",
    "b_cubed_plus": "B-cubed+",
}
_PARTS = {"precision": "precision", "recall": "recall", "f1": "F1"}
_LABELS = {
    "accuracy": "Accuracy (micro-average)",
    "namesake_accuracy": "  on namesakes",
    "resolved_accuracy": "  on gold in the graph",
    "candidate_recall": "Candidate recall",
    "calibration_error": "Expected calibration error",
} | {f"{t}_{p}": f"{task} {part}" for t, task in _TASKS.items() for p, part in _PARTS.items()}


def print_lines(results: Results, gold: Sequence[Document], mistakes: int) -> None:
    baseline = results[0][1]
    for name, scores in results:
        line = {
            "name": name,
            "documents": len(gold),
            "mentions": scores.mentions,
            **scores.measures,
            "intervals": scores.intervals(),
            **({} if scores is baseline else {"gain_intervals": scores.intervals(baseline)}),
            "errors": scores.errors,
            "unresolved": list(scores.unresolved),
            **({"mistakes": _mistakes(scores, gold, mistakes)} if mistakes else {}),
        }
        print(json.dumps(line, ensure_ascii=False))


def print_table(results: Results, gold: Sequence[Document], mistakes: int) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from wikiweave.commands.render import plain

    baseline = results[0][1]
    table = Table(f"{baseline.mentions:,} mentions", box=box.SIMPLE_HEAD, pad_edge=False)
    columns = []
    for name, scores in results:
        cells = {key: f"{100 * value:.1f}" for key, value in scores.measures.items()}
        if (error := scores.measures.get("calibration_error")) is not None:
            cells["calibration_error"] = f"{error:.3f}"
        table.add_column(plain(name), justify="right", overflow="fold")
        table.add_column("95% interval" if scores is baseline else "gain, 95%", style="dim")
        counts = {kind: f"{count:,}" for kind, count in scores.errors.items()}
        columns += [cells | counts, _intervals(scores, baseline)]
    for labels in (_LABELS, {kind.value: kind[0].upper() + kind[1:] for kind in Verdict}):
        for key, label in labels.items():
            if any(key in column for column in columns):
                table.add_row(label, *(column.get(key, "") for column in columns))
        table.add_section()
    console = Console()
    console.print(table)
    for name, scores in results:
        if listed := _mistakes(scores, gold, mistakes):
            headings = (Column(key.capitalize(), overflow="fold") for key in listed[0])
            table = Table(*headings, title=plain(name), box=box.SIMPLE_HEAD, pad_edge=False)
            for mistake in listed:
                table.add_row(*map(plain, mistake.values()))
            console.print(table)


def _intervals(scores: Scores, baseline: Scores) -> dict[str, str]:
    if scores is baseline:
        return {
            key: f"{100 * a:.1f} to {100 * b:.1f}" for key, (a, b) in scores.intervals().items()
        }
    gains = scores.intervals(baseline)
    return {key: f"{100 * a:+.1f} to {100 * b:+.1f}" for key, (a, b) in gains.items()}


def _mistakes(scores: Scores, gold: Sequence[Document], most: int) -> list[dict[str, Any]]:
    """That many, spread evenly over the gold."""

    def label(mention: Mention | None) -> str:
        if mention is None:
            return ""
        return (label_of(mention) or "NIL") if "accuracy" in scores.measures else mention.type or ""

    def context(mistake: Outcome) -> str:
        mention, text = mistake.gold or mistake.answer, gold[mistake.document].text
        assert mention
        before, after = (
            text[max(mention.start - _CONTEXT, 0) : mention.start],
            text[mention.end :][:_CONTEXT],
        )
        return " ".join(f"{before}[{mistake.text}]{after}".split())

    wrong = scores.mistakes
    chosen = (wrong[i * len(wrong) // most] for i in range(most)) if most < len(wrong) else wrong
    return [
        {
            "document": each.document + 1 if (name := gold[each.document].id) is None else name,
            "mention": each.text,
            "context": context(each),
            "gold": label(each.gold),
            "answer": label(each.answer),
            "kind": each.verdict.value,
        }
        for each in chosen
    ]
