"""The things that a job's mentions stand for, each with one id and name across languages."""

from collections import Counter
from dataclasses import dataclass, field

from wikiweave.documents.model import Document, Mention


@dataclass(slots=True)
class Entity:
    """A concept, a cluster of NIL mentions, or those of one name that are in no cluster."""

    id: str | None
    title: str | None
    url: str | None
    documents: int = 0
    key: str = ""
    spellings: Counter[str] = field(default_factory=Counter)
    types: Counter[str] = field(default_factory=Counter)

    @property
    def mentions(self) -> int:
        return self.spellings.total()

    @property
    def name(self) -> str:
        """A concept's title; a cluster's most frequent spelling of those with the most words."""
        return self.title or fullest(self.spellings)

    @property
    def type(self) -> str:
        return max(self.types, key=self.types.__getitem__, default="")


def fullest(spellings: Counter[str]) -> str:
    return max(spellings, key=lambda spelling: (len(spelling.split()), spellings[spelling]))


def entity_id(mention: Mention) -> str | None:
    return mention.concept or mention.cluster


def entity_key(mention: Mention, text: str) -> str:
    """Without clusters, unknown entities are told apart by their names alone."""
    return entity_id(mention) or spelling_key(text)


def spelling_key(text: str) -> str:
    return "|" + " ".join(text.casefold().split())  # no id has a bar


class Entities(dict[str, Entity]):
    """By key, in the order of their first mention."""

    def count(self, document: Document) -> None:
        seen = set()
        for mention in document.mentions or ():
            text = document.text[mention.start : mention.end]
            key = entity_key(mention, text)
            if key not in self:
                titles = mention.titles or {}
                title = titles.get("en") or next(iter(titles.values()), mention.title)
                self[key] = Entity(entity_id(mention), title, mention.url, key=key)
            entity = self[key]
            entity.documents += key not in seen
            entity.spellings[text] += 1
            if mention.type:
                entity.types[mention.type] += 1
            seen.add(key)
