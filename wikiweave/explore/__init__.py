"""Look around the graph: search, a concept's page and neighbourhood, and how two are related."""

from wikiweave.explore.explorer import Explorer

__all__ = ["Explorer"]
