"""The document and mention types, and their file formats."""
