"""The files of the TAC Knowledge Base Population entity linking task."""
