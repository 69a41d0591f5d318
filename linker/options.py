"""What a caller may choose about linking."""

from dataclasses import dataclass
from pathlib import Path

from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.errors import UsageError
from wikiweave.linker.methods import METHODS

INCLUDES = ("abstract", "aliases", "candidates", "facts", "titles")


@dataclass(frozen=True, kw_only=True)
class Options:
    language: str | None = None  # of documents that name none; else it is detected
    method: str = "full"
    model: Path | None = None  # a file, whose own method then counts
    tagger: str | None = None  # a spaCy or Hugging Face model that finds the mentions
    detect: bool = False  # find mentions even where they are given
    concepts: bool = False  # find common nouns too
    explain: bool = False
    include: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()  # keep only mentions of these
    only: frozenset[str] | None = None  # the ids of the concepts that may be linked
    link: bool = True  # False only gathers the context that clustering needs

    def __post_init__(self) -> None:
        for name, allowed in (("include", INCLUDES), ("types", ENTITY_TYPES), ("only", None)):
            if (values := getattr(self, name)) is not None:
                values = frozenset([values] if isinstance(values, str) else values)
                object.__setattr__(self, name, values)
                if allowed:
                    check_choice(name, values, allowed)
        check_choice("method", frozenset([self.method]), tuple(METHODS))
        if self.tagger is not None:
            object.__setattr__(self, "tagger", str(self.tagger))
        if self.model is not None:
            object.__setattr__(self, "model", Path(self.model))


def check_choice(option: str, values: frozenset[str], allowed: tuple[str, ...]) -> None:
    if unknown := sorted(values - set(allowed)):
        raise UsageError(f"{option} cannot be {unknown[0]!r}. Choose from {', '.join(allowed)}.")
