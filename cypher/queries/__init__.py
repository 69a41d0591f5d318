"""What the rest of the product asks of the graph. Each group's Cypher is beside its Python."""
