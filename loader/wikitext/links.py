"""Links: to articles, which stay in the prose, and to all else, which become findings."""

import re

from wikiweave.loader.site import Site
from wikiweave.loader.titles import CATEGORY, MAIN, PORTAL, WIKIS, Title
from wikiweave.loader.wikitext.characters import ANCHOR, GAP
from wikiweave.loader.wikitext.findings import Findings

_ADDRESS = re.compile(rf"https?://[^\s|<>\[\]{{}}\"{GAP}]++")


def mark_links(text: str, site: Site, own_title: str, found: Findings) -> tuple[str, list[str]]:
    """The text with each article link as its anchor between two marks, and the links' targets."""
    parts = site.link.split(text)
    kept = [parts[0]]
    targets = []
    fields = iter(parts[1:])
    for written, label, trail, after in zip(fields, fields, fields, fields, strict=True):
        title = site.title(written)
        if title is None:
            kept.append(f"{label or written}{trail}{after}")
        elif title.namespace == MAIN and not title.interwiki and title.text not in ("", own_title):
            targets.append(title.text)
            kept.append(f"{ANCHOR}{label or written.lstrip(' :')}{trail}{ANCHOR}{after}")
        elif _note(title, found):
            kept.append(f"{GAP}{trail}{after}")
        else:
            kept.append(f"{label or written.lstrip(' :')}{trail}{after}")
    return "".join(kept), targets


def _note(title: Title, found: Findings) -> bool:
    """Record a link that leads to no other article, and tell whether it is invisible."""
    if title.interwiki in WIKIS and not title.escaped:
        if title.text:
            found.langlinks.setdefault(title.interwiki, title.text)
        return True
    if title.namespace == CATEGORY:
        (found.category_links if title.escaped else found.categories).append(title.text)
        return not title.escaped
    if title.namespace == PORTAL:
        found.portals.append(title.text.partition("/")[0])
    return False


def external_links(text: str) -> list[str]:
    return [address.rstrip(".,;:!?") for address in _ADDRESS.findall(text)]
