"""The stages of `loader.build`. Sets are handled in `sql/`, text and arrays in the modules."""
