"""How often linking gives a gold mention its type, on the loaded graph.

uv run python bench/mention_types.py GOLD
"""

import sys
from pathlib import Path

import wikiweave
from wikiweave.documents.gold import read_gold
from wikiweave.evaluation import without_labels
from wikiweave.linker.mentions.references import referent_type

gold = read_gold(Path(sys.argv[1]))
with wikiweave.connect() as weave:
    linked = list(weave.link_many(without_labels(gold), cluster=False))
results = [
    (answer.type == mention.type, referent_type(answer.text, document.language) is None)
    for labelled, document in zip(gold, linked, strict=True)
    for mention, answer in zip(labelled.mentions, document.mentions, strict=True)
    if mention.type
]
for name, rights in (
    ("typed mentions", [right for right, _ in results]),
    ("of them that are no listed pronoun or noun", [right for right, named in results if named]),
):
    print(f"{sum(rights) / len(rights):.1%} of {len(rights)} {name}")
