"""Loading and unloading wikis, safe to interrupt at any point.

The graph itself says which wikis it holds. Nothing that it was built from is deleted before a
new graph has taken its place.
"""

from wikiweave.builds.operations import export, load, unload
from wikiweave.builds.report import LoadReport

__all__ = ["LoadReport", "export", "load", "unload"]
