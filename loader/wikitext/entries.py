"""Which links of a disambiguation page lead to meanings of its title."""

import re
from bisect import bisect_right
from collections.abc import Collection
from itertools import accumulate, groupby

from wikiweave.loader.wikitext.prose import Link

_OPENING_MARKS = " \"'“‘„«《「『〈"


def entry_links(title: str, text: str, links: list[Link], see_also: Collection[str]) -> list[Link]:
    """Of each line, the first link that bears the name, or else one that starts the line.

    In `"Mercury", a song by [[Bloc Party]]` there is neither, and the band is not called Mercury.
    """
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    last = next((n for n, line in enumerate(lines) if line.rstrip(":： ") in see_also), len(lines))
    name = _name(title)
    entries = []
    placed = (link for link in links if link["start"] >= 0)
    for number, group in groupby(placed, lambda link: bisect_right(starts, link["start"]) - 1):
        if number >= last:
            break
        candidates = list(group)
        if named := [link for link in candidates if _bears(name, link)]:
            entries.append(named[0])
        elif not text[starts[number] : candidates[0]["start"]].strip(_OPENING_MARKS):
            entries.append(candidates[0])
    return entries


def _name(title: str) -> str:
    return title.partition(" (")[0].casefold()


def _bears(name: str, link: Link) -> bool:
    target = _name(link["target"])
    initials = "".join(word[0] for word in target.split())
    if name in (initials, link["anchor"].casefold()):
        return True
    return bool(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", target))
