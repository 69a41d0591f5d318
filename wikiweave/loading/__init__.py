"""Loading and unloading wikis, safe to interrupt at any point.

The graph itself says which wikis it holds. Nothing that it was built from is deleted before a
new graph has taken its place.
"""

from wikiweave.loading.operations import export, load, unload
from wikiweave.loading.report import LoadReport

__all__ = ["LoadReport", "export", "load", "unload"]
