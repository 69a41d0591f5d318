"""What an article states of its subject: facts, dates, a location and a description."""

from typing import Any

from wikiweave.loader.wikitext.facts.boxes import read_boxes, subject_fields
from wikiweave.loader.wikitext.facts.conventions import DATES, vocabulary_of
from wikiweave.loader.wikitext.facts.coordinates import find_location
from wikiweave.loader.wikitext.facts.dates import find_dates
from wikiweave.loader.wikitext.facts.descriptions import describe
from wikiweave.loader.wikitext.facts.statements import find_facts
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.site import Site

UNSTATED: dict[str, Any] = dict.fromkeys(["facts", *DATES, "latitude", "longitude", "description"])


def read_facts(
    site: Site, title: str, wikitext: str, abstract: str, found: Findings
) -> dict[str, Any]:
    """The columns of `tables.STATED`, from wikitext without comments and tags."""
    vocabulary = vocabulary_of(site.language)
    boxes = read_boxes(site, wikitext, found.boxes)
    fields = subject_fields(site, vocabulary, boxes)
    latitude, longitude = find_location(site, vocabulary, fields, boxes) or (None, None)
    return {
        "facts": find_facts(site, vocabulary, title, fields),
        **find_dates(vocabulary, fields, found.categories),
        "latitude": latitude,
        "longitude": longitude,
        "description": describe(site, vocabulary, wikitext, fields, abstract),
    }
