"""Train the tagger on the wiki's links and types, after Nothman et al. (2013)."""
