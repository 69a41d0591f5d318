"""Look around the graph: search, a concept's page and neighbourhood, and how two are related."""

from wikiweave.explore.explorer import Explorer
from wikiweave.explore.models import CONCEPT_KINDS

__all__ = ["CONCEPT_KINDS", "Explorer"]
