"""Parts of the graph, and who is mentioned with whom, as networkx graphs and as files."""
