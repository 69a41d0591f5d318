"""The measures by which links and clusters are scored."""
