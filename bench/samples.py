"""Draw types and facts of the current home, to be judged: `python -m bench.samples [--size N]`.

Concepts are drawn as often as their capitalised names are linked in the language, and facts evenly.
One graph and one seed give one sample.
"""

from collections import Counter
from random import Random

import typer

import wikiweave
from bench.measure import row

_CONCEPTS = r"""
MATCH (n:Wikiweave:Name {language: $language})-[m:MEANS]->(c)
WHERE m.count > 0 AND n.text =~ '\\p{Lu}.*'
WITH c, sum(m.count) AS links ORDER BY c.id
RETURN collect(c.id), collect(c.type), collect(links)
"""
_FACTS = """
MATCH (subject:Wikiweave:Concept)-[f:FACT {wiki: $language}]->(value)
WITH subject, f, value ORDER BY subject.id, f.property, value.id
RETURN collect([subject.name, f.property, value.name])
"""


def main(language: str = "en", size: int = 200, seed: int = 0) -> None:
    with wikiweave.connect() as weave:
        [(ids, types, links)] = weave.graph.read(_CONCEPTS, language=language)
        [(facts,)] = weave.graph.read(_FACTS, language=language)
    drawn = Counter(Random(seed).choices(range(len(ids)), links, k=size))
    for index, times in drawn.items():
        row(ids[index], types[index], times)
    for fact in Random(seed).sample(facts, min(size, len(facts))):
        row(*fact)


if __name__ == "__main__":
    typer.run(main)
