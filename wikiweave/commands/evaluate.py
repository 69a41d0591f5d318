"""`wikiweave evaluate`"""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from wikiweave.commands import job_options as shared
from wikiweave.commands.terminal import Scheduler, Workers, progress_bars, say
from wikiweave.errors import InputError, UsageError


def evaluate(
    gold: Annotated[
        Path,
        typer.Argument(
            metavar="GOLD", help="JSON Lines, NIF, AIDA-CoNLL, ELEVANT or TAC's tab format."
        ),
    ],
    predicted: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="PREDICTED",
            help="Answers to score and compare.",
            show_default="the gold, linked now",
        ),
    ] = None,
    language: shared.Language = None,
    method: shared.Method = "full",
    model: shared.Model = None,
    tagger: shared.Tagger = None,
    detect: shared.Detect = False,
    concepts: shared.Concepts = False,
    only: shared.Only = None,
    cluster: Annotated[bool, typer.Option(help="Cluster NIL mentions, and score that.")] = True,
    mistakes: Annotated[int, typer.Option(min=0, metavar="N", help="List N wrong answers.")] = 0,
    output_format: Annotated[
        Literal["text", "jsonl"] | None,
        typer.Option("--format", help="The output's format.", show_default="text on a terminal"),
    ] = None,
    encoding: shared.Encoding = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Score links and clusters against gold, and compare predictions."""
    from wikiweave import evaluation
    from wikiweave.api import connect
    from wikiweave.commands import score_table
    from wikiweave.commands.job_files import limited_to
    from wikiweave.documents.gold import read_gold
    from wikiweave.jobs.runner import run_job
    from wikiweave.linker.options import Options
    from wikiweave.workers import executor_for

    options = Options(
        language=language,
        method=method,
        model=model,
        tagger=tagger,
        detect=detect,
        concepts=concepts,
    )
    if predicted and (only or options != Options()):
        raise UsageError("Options for linking do not apply to predictions that are made already.")
    truth = read_gold(gold, encoding=encoding, report=shared.tell_skipped)
    is_tac = all(getattr(document, "query", None) == document.text for document in truth)
    if is_tac and not predicted:
        raise UsageError(f"{gold} has TAC answers but no text. Name a run from `link` after it.")

    results = []
    with ExitStack() as stack:
        progress = stack.enter_context(progress_bars())
        weave = None if is_tac else stack.enter_context(connect())
        if weave:
            weave.database.graph(progress)
        for path in predicted or ():
            answers = read_gold(
                path, encoding=encoding, predictions=True, report=shared.tell_skipped
            )
            try:
                results.append((str(path), evaluation.evaluate(weave, truth, answers)))
            except InputError as error:
                raise InputError(f"{path}: {error}") from error
        if weave and not predicted:
            options = limited_to(only, options, weave, encoding)
            options = replace(options, include=frozenset({"candidates"}))
            executor = stack.enter_context(executor_for(workers, scheduler))
            with run_job(
                weave, evaluation.without_labels(truth), options,
                name=f"evaluate {gold.resolve()}", cluster=cluster, executor=executor,
                corrected=False,
                notify=say, progress=progress, total=len(truth),
            ) as linked:  # fmt: skip
                results.append((str(model or method), evaluation.evaluate(weave, truth, linked)))

    if (output_format or ("text" if sys.stdout.isatty() else "jsonl")) == "text":
        score_table.print_table(results, truth, mistakes)
    else:
        score_table.print_lines(results, truth, mistakes)
    if unresolved := results[0][1].unresolved:
        examples = "; ".join(label for label, _ in unresolved.most_common(10))
        say(
            f"The graph lacks the gold concept of {unresolved.total():,} mentions, which count as "
            f"wrong: {examples}{'; … (--format jsonl lists all)' if len(unresolved) > 10 else '.'}"
        )
