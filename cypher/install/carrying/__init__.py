"""Finding what users added to a graph, and carrying it over to the next build."""
