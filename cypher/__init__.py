"""All that knows Neo4j: the layout of the graph, its queries, and the local server."""
