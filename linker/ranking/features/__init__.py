"""Features of candidates. Each is an array over a table's rows, named `group.feature`.

No feature depends on a language, a word or a node's id, so one model serves all graphs.
"""

from typing import TypeAlias

from wikiweave.linker.arrays import Floats

Features: TypeAlias = dict[str, Floats]

GROUPS = {
    "prior": "how often Wikipedia links the name to it",
    "string": "how close the mention is to its title",
    "name": "how the mention led to it",
    "title": "how well its whole title fits the mention and the text",
    "mention": "the form of the mention and its use in Wikipedia",
    "popularity": "how much Wikipedia links to it",
    "vectors": "links, categories, lists and portals shared with the context",
    "summands": "the strongest and weakest of the things shared with the context",
    "words": "words shared with its article and with the text around its links",
    "pairwise": "relatedness to the other concepts of the text",
    "links": "links to and from the concepts nearby",
    "rivals": "its lead over the other candidates",
    "clique": "its place in the most coherent reading of the text",
}


def group_of(feature: str) -> str:
    return feature.partition(".")[0]
