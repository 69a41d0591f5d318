"""One page's wikitext as a row of `tables.PAGES`."""

import re
from itertools import accumulate
from typing import Any

from wikiweave.loader.site import Site
from wikiweave.loader.titles import CATEGORY, MAIN, PORTAL
from wikiweave.loader.wikitext.blocks import cut_files, cut_tables
from wikiweave.loader.wikitext.characters import ANCHOR, HEADING
from wikiweave.loader.wikitext.findings import Findings, SkippedPage
from wikiweave.loader.wikitext.links import external_links, mark_links
from wikiweave.loader.wikitext.prose import plain_lines, plain_phrase
from wikiweave.loader.wikitext.tags import strip_tags
from wikiweave.loader.wikitext.templates import expand_templates
from wikiweave.loader.wikitext.variants import choose_variants

__all__ = ["SkippedPage", "parse_page"]

MAX_UNCLOSED = 1000


def parse_page(
    site: Site, page_id: int, namespace: int, title: str, wikitext: str, redirect: str | None
) -> dict[str, Any]:
    """`title` has no prefix. `redirect` is the dump's own note of the target, if it has one."""
    if written := site.redirect.match(wikitext):
        redirect = redirect or written[1]
    found = Findings()
    text = "" if redirect else wikitext
    for opening, closing in (("{{", "}}"), ("[[", "]]"), ("<div", "</div")):
        if text.count(opening) - text.count(closing) > MAX_UNCLOSED:
            raise SkippedPage("too much unclosed markup")
    text = strip_tags(text, found)
    addresses = external_links("\n".join([text, *found.footnotes]))
    text = expand_templates(text, site, found)
    if site.variants:
        text = choose_variants(text, site.variants)
    text = cut_tables("\n" + cut_files(text, site, found), found)
    own = title if namespace == MAIN else ""
    text, targets = mark_links(text, site, own, found)
    bold = [plain_phrase(b) for b in re.findall("'''(.+?)'''", text.partition("\n=")[0])]
    text = plain_lines(text)
    abstract = text.partition(HEADING)[0].replace(ANCHOR, "").partition("\n")[0][:400]
    parts = text.replace(HEADING, "").split(ANCHOR)
    ends = list(accumulate(map(len, parts)))
    links = [
        {"target": t, "anchor": a, "start": s, "stop": e}
        for t, a, s, e in zip(targets, parts[1::2], ends[::2], ends[1::2], strict=False)
    ]
    aside, targets = mark_links(cut_files("\n".join(found.asides), site, found), site, own, found)
    links += [
        {"target": t, "anchor": plain_phrase(a), "start": -1, "stop": -1}
        for t, a in zip(targets, aside.split(ANCHOR)[1::2], strict=False)
    ]
    kind = "article"
    if redirect:
        target = site.title(redirect)
        if not target or not target.text or target.interwiki or target.namespace != namespace:
            raise SkippedPage("redirect out of its namespace")
        redirect, kind = target.text, "redirect"
    elif namespace in (CATEGORY, PORTAL):
        kind = "category" if namespace == CATEGORY else "portal"
    elif "disambiguation" in found.roles or site.disambiguation_title.search(title):
        kind = "disambiguation"
    elif site.list_title.search(title):
        kind = "list"
    return {
        "page_id": page_id,
        "namespace": namespace,
        "title": title,
        "kind": kind,
        "redirect": redirect or None,
        "text": "".join(parts),
        "abstract": abstract,
        "links": links,
        "bold": bold,
        "categories": list(dict.fromkeys(found.categories)),
        "category_links": found.category_links,
        "portals": found.portals,
        "langlinks": [{"wiki": wiki, "title": name} for wiki, name in found.langlinks.items()],
        "external_links": addresses,
        "images": found.images,
        "foreign_names": [{"language": code, "text": name} for code, name in found.foreign_names],
        "infobox": found.roles.get("infobox"),
        "coordinates": "coordinates" in found.roles,
        "featured": "featured" in found.roles,
        "administrative": namespace == CATEGORY and "administrative" in found.roles,
    }
