"""Dumps to tables to graph."""
