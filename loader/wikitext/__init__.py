"""Wikitext to prose and links, in the order of MediaWiki's own passes.

    tags -> templates -> variants -> files -> tables -> links -> prose

Each pass takes text and gives text, in time linear in its length. What a pass cuts out of the prose
but may hold links goes to `Findings.asides`.

Repeated groups are atomic, `(?>(?:...)*)`, since Python before 3.11.5 gets `(?:...)*+` wrong.
"""
