"""MediaWiki's rules for turning what an editor wrote in a link into the title of a page."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

from wikiweave.loader.wikitext.characters import decode_entities
from wikiweave.loader.wikitext.conventions import read_file

MAIN, FILE, TEMPLATE, CATEGORY, PORTAL = 0, 6, 10, 14, 100
MAX_TITLE_BYTES = 255

_PREFIXES = read_file("prefixes")
_ALIASES: dict[str, str] = _PREFIXES["aliases"]
_SITES = frozenset(_PREFIXES["sites"].split())
WIKIS = frozenset(_PREFIXES["wikis"].split())

_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e]")
_SPACES = re.compile("[ _\xa0\u1680\u180e\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
_ILLEGAL = re.compile(
    r"[<>\[\]|{}\x00-\x1f\x7f\ufffd\ud800-\udfff]|%[0-9A-Fa-f]{2}|&[A-Za-z0-9\x80-\U0010ffff]+;"
    r"|~~~|(?:^|/)\.\.?(?:/|$)|^:|^(?i:https?|ftp)://"
)
# Most targets are a few words that no rule changes, and too short to pass the limit of bytes.
# Two spaces in a row are cheaper to look for afterwards.
_NORMAL_REST = "[A-Za-z0-9 ,.'()!À-ɏЀ-џ–一-鿿-]{0,84}+(?<! )"
NORMAL_TITLE = f"[A-Z0-9А-Я一-鿿]{_NORMAL_REST}"
NORMAL_TARGET = f"[A-Za-z0-9А-я一-鿿]{_NORMAL_REST}"  # a title once it is capitalised
_NORMAL = re.compile(NORMAL_TITLE)
_DOTTED_I = frozenset({"az", "kaa", "kk", "tr"})


class Title(NamedTuple):
    namespace: int
    text: str  # empty in a link to a section of the same page
    interwiki: str = ""  # the prefix of another wiki or site, whose own rules `text` follows
    escaped: bool = False  # written as [[:Category:X]], which links instead of categorising


def wiki_prefix(dbname_or_code: str) -> str:
    """The one spelling of a Wikipedia's prefix.

    >>> [wiki_prefix(name) for name in ("simplewiki", "nb", "zh_yuewiki")]
    ['simple', 'no', 'zh-yue']
    """
    code = dbname_or_code.lower().removesuffix("wiki").replace("_", "-")
    return _ALIASES.get(code, code)


def wiki_language(wiki: str) -> str:
    language: str = _PREFIXES["languages"].get(wiki, wiki)
    return language


@dataclass(frozen=True)
class TitleRules:
    wiki: str
    namespaces: Mapping[str, int]  # by every name, in lower case
    capitalised: bool
    lists: Mapping[str, str] = field(default_factory=dict)  # prefixes that stay in the title

    def parse(self, target: str) -> Title | None:
        """The page that a link's target names, or None if MediaWiki would make no link of it."""
        if _NORMAL.fullmatch(text := self.capitalise(target)) and "  " not in text:
            return Title(MAIN, text)
        text = unicodedata.normalize("NFC", decode_entities(unquote(target)))
        text = _SPACES.sub(" ", _DIRECTION_MARKS.sub("", text)).strip(" ")
        escaped = text.startswith(":")
        text, section, _ = text.removeprefix(":").partition("#")
        namespace, interwiki, text, own = self._split_prefix(text.strip(" "))
        if not interwiki:
            text = unicodedata.normalize("NFC", self.capitalise(text))  # which may lengthen it
        if _ILLEGAL.search(text) or len(text.encode()) > MAX_TITLE_BYTES:
            return None
        if not text and not interwiki and (namespace != MAIN or not section):
            return None
        return Title(namespace, text, interwiki, escaped or own)

    def _split_prefix(self, text: str) -> tuple[int, str, str, bool]:
        """The namespace, the other wiki, the rest, and whether the own wiki's prefix came first."""
        own = False
        while ":" in text[:MAX_TITLE_BYTES] and len(text) < 4 * MAX_TITLE_BYTES:
            prefix, _, rest = text.partition(":")
            prefix, rest = prefix.rstrip(" ").lower(), rest.lstrip(" ")
            if prefix in self.lists:
                return MAIN, "", f"{self.lists[prefix]}:{self.capitalise(rest)}", own
            if prefix in self.namespaces:
                return self.namespaces[prefix], "", rest, own
            prefix = _ALIASES.get(prefix, prefix)
            if prefix == self.wiki:
                text, own = rest, True
            elif prefix in WIKIS or prefix in _SITES:
                return MAIN, prefix, rest, own
            else:
                break
        return MAIN, "", text, own

    def capitalise(self, text: str) -> str:
        first = text[:1]
        if not self.capitalised or first == "ß":
            return text
        return ("İ" if first == "i" and self.wiki in _DOTTED_I else first.title()) + text[1:]
