"""Models that users trained on their own labels and stored in the graph. Loads keep them."""

from collections.abc import Iterator
from contextlib import suppress

from wikiweave.cypher.connection import Graph
from wikiweave.errors import ModelError, UsageError
from wikiweave.linker.methods import METHODS
from wikiweave.linker.model import Model

_MODELS = """MATCH (m:Wikiweave:Model) WHERE m.data IS NOT NULL AND m.method IN $methods
RETURN m.method, m.data"""
_MARK = """MATCH (m:Wikiweave:Model)
WITH m, CASE WHEN m.method IN $methods THEN true END AS own
WHERE (own IS NULL) <> (m.own IS NULL)
SET m.own = own"""


def own_models(graph: Graph) -> Iterator[Model]:
    for method, data in graph.read(_MODELS, methods=list(METHODS)):
        with suppress(ModelError):  # a damaged one is of no use to keep
            model = Model.from_bytes(bytes(data), f"The graph's model for the method {method}")
            if model.info.is_own:
                yield model


def refuse_replacing(graph: Graph, method: str) -> None:
    if any(model.info.method == method for model in own_models(graph)):
        raise UsageError(
            f"The graph's model for the method {method} was trained on your labelled documents. "
            "Write the new one to a file with -o, or add --overwrite to replace yours."
        )


def mark_own_models(graph: Graph) -> None:
    """Installing cannot read a model, and carries those with the mark."""
    graph.write(_MARK, methods=[model.info.method for model in own_models(graph)])
