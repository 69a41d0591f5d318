import pytest


@pytest.fixture
def entities(weave):
    """Of the shared graph, which is as it was afterwards."""
    yield weave.entities
    weave.graph.write("MATCH (n:Wikiweave&(Own|Document|Cluster)) DETACH DELETE n")
