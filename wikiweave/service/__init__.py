"""The HTTP service: the explorer's page, the API, and the protocols of other linkers."""
