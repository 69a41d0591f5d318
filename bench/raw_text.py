"""How well names are found in raw text: `python -m bench.raw_text FILE... [--tagger MODEL]`.

It uses the current home. A file holds gold with types or with links, or else cases: a text with
the mentions to `expect`, and the spans to `forbid`.
"""

import json
from pathlib import Path

import typer
from xopen import xopen

import wikiweave
from bench.measure import row
from wikiweave.documents.gold import read_gold
from wikiweave.evaluation import evaluate, without_labels


def passes(weave: wikiweave.Weave, case: dict, tagger: str | None) -> bool:
    """An expected mention has its text, its title in English or the wiki's, and perhaps a type."""
    mentions = weave.link(case["text"], language=case["language"], tagger=tagger).mentions
    loaded = {wiki.language for wiki in weave.graph.build().wikis}
    language = case["language"] if case["language"] in loaded else "en"
    found = [[m.text, (m.titles or {}).get(language, m.title), m.type] for m in mentions]
    missing = [each for each in case["expect"] if each not in [its[: len(each)] for its in found]]
    wrong = [mention.text for mention in mentions if mention.text in case["forbid"]]
    if missing or wrong:
        typer.echo(f"{case['text']!r}: lacks {missing}; has {found}", err=True)
    return not (missing or wrong)


def main(files: list[Path], tagger: str | None = None) -> None:
    with wikiweave.connect() as weave:
        for path in files:
            name = f"`{path.name.partition('.')[0]}`"
            with xopen(path, encoding="utf-8") as lines:
                records = list(map(json.loads, lines))
            if "expect" in records[0]:
                passed = sum(passes(weave, case, tagger) for case in records)
                row(name, "cases passed", f"{passed} of {len(records)}")
                continue
            gold = read_gold(path)
            linked = weave.link_many(without_labels(gold), detect=True, tagger=tagger)
            measures = evaluate(weave, gold, linked).measures
            key = "link_f1" if "link_f1" in measures else "typed_mention_f1"
            row(name, key, f"{100 * measures[key]:.1f}")


if __name__ == "__main__":
    typer.run(main)
