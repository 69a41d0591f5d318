"""Our types in the vocabularies that Spotlight's clients use."""

import re

from wikiweave.errors import UsageError

DBPEDIA_TYPES = {
    "person": ("Schema:Person", "DBpedia:Person", "DBpedia:Agent"),
    "organisation": ("Schema:Organization", "DBpedia:Organisation", "DBpedia:Agent"),
    "place": ("Schema:Place", "DBpedia:Place", "DBpedia:Location"),
}

_VOCABULARY = re.compile(
    r"(d|dbo|dbpedia|s|schema|foaf|wikidata):"
    r"|https?://(www\.)?(dbpedia\.org/ontology|schema\.org|xmlns\.com/foaf/0\.1|wikidata\.org/entity)/"
)
_KINDS = {
    "person": {"person"}, "q5": {"person"},
    "organisation": {"organisation"}, "organization": {"organisation"}, "q43229": {"organisation"},
    "place": {"place"}, "location": {"place"},
    "agent": {"person", "organisation"},
    "unknown": {"other"},
}  # fmt: skip


def kinds_of(types: str) -> set[str]:
    """For a list like `Person,s:Place,http://dbpedia.org/ontology/Organisation`."""
    kinds: set[str] = set()
    for given in filter(None, map(str.strip, types.split(","))):
        name = _VOCABULARY.sub("", given.lower(), count=1)
        if name not in _KINDS:
            raise UsageError(
                f"This service does not know the type {given[:100]!r}. "
                "Choose from Person, Organisation, Place, Agent and unknown."
            )
        kinds |= _KINDS[name]
    return kinds
