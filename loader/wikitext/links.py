"""Links: to articles, which stay in the prose, and to all else, which become findings."""

import re
from functools import lru_cache

from wikiweave.loader.wikitext.characters import ANCHOR, GAP
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.titles import (
    CATEGORY,
    FILE,
    MAIN,
    NORMAL_TARGET,
    PORTAL,
    WIKIS,
    Title,
)

# A label may hold single brackets, as in [[A|a [b]]], but no other link. A caption may hold both.
_BRACKETS = r"\[(?!\[)[^\[\]]*+\](?=\]\]|[^\]])|\[(?!\[)|\](?!\])"
_LABEL = rf"(?:[^\[\]]++(?=\]\])|(?>(?:[^\[\]]++|{_BRACKETS})+))"
_CAPTION = rf"(?>(?:[^\[\]]++|\[\[{_LABEL}\]\]|{_BRACKETS})+)"
_ADDRESS = re.compile(rf"https?://[^\s|<>\[\]{{}}\"{GAP}]++")


@lru_cache(16)
def _link(trail: str) -> re.Pattern[str]:
    target = rf"(?:({NORMAL_TARGET})|([^\[\]|\n]{{0,1000}}+))"
    return re.compile(rf"\[\[(?<!\[\[\[){target}(?:\|({_LABEL}))?\]\]((?:{trail})?)")


@lru_cache(16)
def _file_link(site: Site) -> re.Pattern[str]:
    names = "|".join(re.escape(name) for name, key in site.namespaces.items() if key == FILE)
    return re.compile(rf"\[\[ *+(?i:{names}) *+:({_CAPTION})\]\]")


def cut_files(text: str, site: Site, found: Findings) -> str:
    def cut(link: re.Match[str]) -> str:
        name, _, caption = link[1].partition("|")
        found.files.append(name.strip(GAP))
        if "[[" in caption:
            found.asides.append(caption)
        return GAP

    return _file_link(site).sub(cut, text)


def mark_links(text: str, site: Site, own_title: str, found: Findings) -> tuple[str, list[str]]:
    """The text with each article link as its anchor between two marks, and the links' targets."""
    fields = iter(_link(site.link_trail).split(text))
    kept = [next(fields)]
    targets = []
    for target, written, label, trail, after in zip(*[fields] * 5, strict=True):
        label = label.replace("\n", " ") if label else target or written.lstrip(" :")
        if target and "  " in target:
            target, written = "", target
        elif target and target[0].islower():
            target = site.capitalise(target)
        if not target and (title := site.title(written)):
            if title.namespace == MAIN and not title.interwiki:
                target = title.text
            elif _note(title, written, found):
                label = GAP
        if target and target != own_title:
            targets.append(target)
            kept.append(f"{ANCHOR}{label}{trail}{ANCHOR}{after}")
        else:
            kept.append(f"{label}{trail}{after}")
    return "".join(kept), targets


def _note(title: Title, written: str, found: Findings) -> bool:
    """Record a link that leads to no other article, and tell whether it is invisible."""
    if title.interwiki in WIKIS and not title.escaped:
        if title.text:
            # The fragment stays, since a section is about something else than its article.
            _, mark, section = written.replace(GAP, "").partition("#")
            found.langlinks.setdefault(title.interwiki, title.text + mark + section)
        return True
    if title.namespace == CATEGORY:
        (found.category_links if title.escaped else found.categories).append(title.text)
        return not title.escaped
    if title.namespace == PORTAL:
        found.portals.append(title.text.partition("/")[0])
    return False


def images(site: Site, found: Findings) -> list[str]:
    titles = filter(None, map(site.title, found.files))
    return [title.text for title in titles if title.namespace in (MAIN, FILE)]


def external_links(text: str) -> list[str]:
    return [address.rstrip(".,;:!?") for address in _ADDRESS.findall(text)]
