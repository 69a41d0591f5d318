"""The links in a field that are its values, as against those that explain or qualify them."""

import re
from collections.abc import Iterator, Sequence

from wikiweave.loader.wikitext.characters import ANCHOR, GAP
from wikiweave.loader.wikitext.facts.boxes import Field
from wikiweave.loader.wikitext.facts.conventions import FactVocabulary
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.links import cut_files, mark_links
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.templates import expand_templates
from wikiweave.loader.wikitext.variants import choose_variants

LONGEST_VALUE = 10_000
_PROSE = 25  # letters around the links of one item, above which it is a sentence
_ITEMS = re.compile(rf"[\n;；•·]|{GAP} ")
_BRACKET = re.compile(r"[()（）]")
_NOT_LETTERS = re.compile(r"&\w+;|[\W\d_]+")
_LABEL_END = re.compile(rf"['\s{GAP}]*+[:：]")
_AMOUNT = re.compile(r"\d(?:[\s%]|&nbsp;|\w{2,}illion)*+$")
_SYMBOL = re.compile(r"[^\w]*+|[A-Z]{0,3}[$€£¥₹]|\W*\w\W*")
# A place may stand beside the date in a field such as `born`.
_PLACES_OF = {"birth_date": "birth_place", "death_date": "death_place"}


def find_facts(
    site: Site, vocabulary: FactVocabulary, title: str, fields: Sequence[Field]
) -> list[dict[str, str]]:
    facts: dict[tuple[str, str], None] = {}
    for name, written, value, _ in fields:
        if ("[[" not in value and "{{" not in value) or len(value) > LONGEST_VALUE:
            continue
        if name not in vocabulary.without_links or vocabulary.has_place(written):
            for target in _values(site, vocabulary, title, value):
                facts[_PLACES_OF.get(name, name), target] = None
    return [{"property": name, "target": target} for name, target in facts]


def _values(site: Site, vocabulary: FactVocabulary, title: str, value: str) -> Iterator[str]:
    unused = Findings()
    if "{{" in value:
        value = expand_templates(value, site, title, unused)
    if "[[" not in value:
        return
    value = cut_files(choose_variants(value, site.variants), site, unused)
    marked, targets = mark_links(value, site, title, unused)
    parts = marked.split(ANCHOR)
    between, anchors = parts[::2], parts[1::2]
    depth = 0
    for target, before, anchor, after in zip(targets, between, anchors, between[1:], strict=False):
        for bracket in _BRACKET.findall(before):
            depth = depth + 1 if bracket in "(（" else max(depth - 1, 0)
        before, after = _ITEMS.split(before)[-1], _ITEMS.split(after)[0]
        words = _NOT_LETTERS.sub("", _BRACKET.split(before)[-1] + _BRACKET.split(after)[0])
        if not (
            depth
            or len(words.encode()) > _PROSE
            or _LABEL_END.match(after)
            or vocabulary.modified.match(after)
            or _AMOUNT.search(before[-30:])  # so this is a unit
            or _SYMBOL.fullmatch(anchor)
            or vocabulary.is_date(anchor)
            or vocabulary.is_qualified(before)
            or site.list_title.search(target)
        ):
            yield target
