"""What linking reads from the graph: names, concepts and words, fetched in batches and kept."""
