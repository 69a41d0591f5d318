"""What users keep in the graph: their entities, saved documents and clusters."""
