"""Parsed wikis to graph tables; `build` names the stages. Sets are handled in `sql/`."""
