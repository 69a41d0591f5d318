"""One page's wikitext as a row of `tables.PAGES`."""

from typing import Any, NamedTuple

from wikiweave.loader.wikitext.characters import ANCHOR, GAP
from wikiweave.loader.wikitext.entries import entry_links
from wikiweave.loader.wikitext.facts import UNSTATED, read_facts
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.lead import read_lead
from wikiweave.loader.wikitext.links import cut_files, external_links, images, mark_links
from wikiweave.loader.wikitext.prose import Link, place_links, plain_lines, plain_phrase
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.tables import cut_tables
from wikiweave.loader.wikitext.tags import strip_tags
from wikiweave.loader.wikitext.templates import expand_templates, read_calls
from wikiweave.loader.wikitext.titles import CATEGORY, MAIN, PORTAL
from wikiweave.loader.wikitext.variants import choose_variants

MAX_UNCLOSED = 1000


class SkippedPage(Exception):
    """A page that is left out. The message is one of a few fixed reasons, to be counted."""


class Body(NamedTuple):
    """What a page's prose needs. Its facts, which cost a fifth more, are left to `parse_page`."""

    kind: str
    redirect: str | None
    untagged: str  # the wikitext without comments and tags
    marked: str  # the prose as wikitext, its anchors between marks
    targets: list[str]  # of those anchors
    found: Findings


def read_body(site: Site, namespace: int, title: str, wikitext: str, redirect: str | None) -> Body:
    """`title` has no prefix. `redirect` is the dump's own note of the target, if it has one."""
    redirect = site.redirect(wikitext, redirect)
    found = Findings()
    untagged = strip_tags("" if redirect else wikitext.replace(ANCHOR, ""), found)
    text = expand_templates(untagged, site, title, found)
    text = cut_files(choose_variants(text, site.variants), site, found)
    text = cut_tables("\n" + text, found)
    text, targets = mark_links(text, site, title if namespace == MAIN else "", found)
    # The search for one character is many times faster than that for two.
    if found.open_divs + sum(text.count(c * 2) for c in "{[" if c in text) > MAX_UNCLOSED:
        raise SkippedPage("too much unclosed or too deeply nested markup")
    found.roles |= dict.fromkeys(site.switched_roles(text), "")
    if namespace == CATEGORY:
        redirect = redirect or found.redirect
    kind = "redirect" if redirect else _kind(site, namespace, title, found)
    target = _redirect_target(site, namespace, redirect) if redirect else None
    return Body(kind, target, untagged, text, targets, found)


def parse_page(
    site: Site, page_id: int, namespace: int, title: str, wikitext: str, redirect: str | None
) -> dict[str, Any]:
    body = read_body(site, namespace, title, wikitext, redirect)
    found = body.found
    read_calls(site, title, found)
    bold, abstract = read_lead(body.marked)
    text, placed = place_links(plain_lines(body.marked), body.targets)
    links: list[Link] = [
        {"target": target, "anchor": anchor, "start": start, "stop": stop}
        for target, anchor, start, stop in placed
    ]
    aside_links = _aside_links(site, title if namespace == MAIN else "", found)
    if body.kind == "disambiguation":
        links = entry_links(title, text, links, site.conventions.see_also)
    else:
        links += aside_links
    names = [(language, _words(name, site)) for language, name in _distinct(found.foreign_names)]
    stated = UNSTATED
    if body.kind == "article":
        stated = read_facts(site, title, body.untagged, abstract, found)
    return stated | {
        "page_id": page_id,
        "namespace": namespace,
        "title": title,
        "kind": body.kind,
        "redirect": body.redirect,
        "text": text,
        "abstract": abstract,
        "links": links,
        "bold": bold,
        "categories": _distinct(found.categories),
        "category_links": _distinct(found.category_links),
        "portals": _distinct(found.portals),
        "langlinks": [{"wiki": wiki, "title": name} for wiki, name in found.langlinks.items()],
        "external_links": _distinct(external_links("\n".join([body.untagged, *found.footnotes]))),
        "images": _distinct(images(site, found)),
        "foreign_names": [{"language": code, "text": name} for code, name in names if name],
        "infobox": found.roles.get("infobox", "").replace(GAP, "").strip() or None,
        "coordinates": "coordinates" in found.roles,
        "featured": "featured" in found.roles,
        "administrative": namespace == CATEGORY
        and ("administrative" in found.roles or bool(site.administrative_title.search(title))),
    }


def _kind(site: Site, namespace: int, title: str, found: Findings) -> str:
    if namespace == CATEGORY:
        return "category"
    if namespace == PORTAL:
        return "portal"
    if "disambiguation" in found.roles or site.disambiguation_title.search(title):
        return "disambiguation"
    return "list" if "list" in found.roles or site.list_title.search(title) else "article"


def _redirect_target(site: Site, namespace: int, written: str) -> str:
    target = site.title(written)
    if target is None or not target.text:
        raise SkippedPage("redirect to an invalid title")
    if target.interwiki or target.namespace != namespace:
        raise SkippedPage("redirect to another namespace or wiki")
    return target.text


def _aside_links(site: Site, own_title: str, found: Findings) -> list[Link]:
    text = choose_variants("\n".join(found.asides), site.variants)
    found.asides.clear()  # for the captions of pictures in tables and infoboxes
    text = "\n".join([cut_files(text, site, found), *found.asides])
    text, targets = mark_links(text, site, own_title, found)
    # All anchors are cleaned as one line, which is much faster than each on its own.
    anchors = plain_lines(ANCHOR + ANCHOR.join(text.split(ANCHOR)[1::2])).split(ANCHOR)[1:]
    return [
        {"target": target, "anchor": anchor, "start": -1, "stop": -1}
        for target, anchor in zip(targets, map(str.strip, anchors), strict=False)
        if anchor
    ]


def _words(wikitext: str, site: Site) -> str:
    text, _ = mark_links(choose_variants(wikitext, site.variants), site, "", Findings())
    return plain_phrase(text)


def _distinct(items: list[Any]) -> list[Any]:
    return [item for item in dict.fromkeys(items) if item]
