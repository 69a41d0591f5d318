"""The ways in which files point to a concept: titles, Wikidata ids, and addresses of pages."""

import re
from urllib.parse import unquote

WIKIDATA_ID = re.compile(r"Q[1-9]\d*")
_WIKIDATA = re.compile(rf"https?://(?:www\.)?wikidata\.org/(?:entity|wiki)/({WIKIDATA_ID.pattern})")
_SECTION = re.compile(r"(?s)#[^\s_].*")  # unlike the sign in `C#`
_PAGE = re.compile(
    r"https?://(?:([a-z-]+)\.)?(?:m\.)?(?:wikipedia\.org/wiki|dbpedia\.org/(?:resource|page))/([^#]+)"
)


def normal_title(title: str) -> str:
    """`oslo_Airport#Rail` is `Oslo Airport`, except for the case of its first letter."""
    return " ".join(_SECTION.sub("", title).replace("_", " ").split())


def read_address(address: str) -> dict[str, str]:
    """The keys of a mention that an address of Wikidata, Wikipedia or DBpedia gives; else none."""
    if item := _WIKIDATA.fullmatch(address):
        return {"wikidata": item[1]}
    if page := _PAGE.match(address):
        return {"wiki": page[1] or "en", "title": normal_title(unquote(page[2]))}
    return {}
