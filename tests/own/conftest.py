import pytest

from wikiweave.entities import Entities


@pytest.fixture
def entities(weave):
    """Of the shared graph, which is as it was afterwards."""
    yield Entities(weave)
    weave.graph.write("MATCH (n:Wikiweave&(Own|Document|Cluster)) DETACH DELETE n")
