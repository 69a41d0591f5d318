"""Keys under which the spellings of a name meet."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

from wikiweave.language.tokens import HAS_HAN, TOKEN

# Accents of the Latin, Greek and Cyrillic scripts. In other scripts a mark makes another letter.
_ACCENTS = re.compile("[\u0300-\u036f\xad\u200c\u200d]")
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "ð": "d"})
_ASCII_KEY = bytes(ord(chr(code).lower()) if chr(code).isalnum() else 32 for code in range(128)) * 2
QUALIFIER = re.compile(r"\s*[(（][^()（）]*[)）]$")


@cache
def _converter() -> Any:
    import opencc

    return opencc.OpenCC("t2s")


@cache
def _simplify_character(character: str) -> str:
    simplified: str = _converter().convert(character)
    return simplified if len(simplified) == 1 else character


def simplify(text: str) -> str:
    """Traditional Chinese as simplified, character by character, so that offsets hold."""
    if text.isascii():
        return text
    return HAS_HAN.sub(lambda match: _simplify_character(match[0]), text)


@lru_cache(1 << 15)
def fold(token: str) -> str:
    """A token without case, accents, width or the difference between the Chinese scripts."""
    if token.isascii():
        return token.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", token).casefold())
    folded = simplify(unicodedata.normalize("NFC", bare).translate(_LETTERS))
    return "".join(TOKEN.findall(folded)) or token


def name_key(name: str) -> str:
    """A name's folded tokens, joined by spaces.

    >>> name_key("St. Étienne")
    'st etienne'
    """
    if name.isascii():  # the same in a fifth of the time
        key = " ".join(name.encode().translate(_ASCII_KEY).decode().split())
    else:
        key = " ".join(map(fold, TOKEN.findall(name)))
    return key or name.strip().encode(errors="replace").decode()


def without_qualifier(title: str) -> str:
    """`Mercury (planet)` is called `Mercury`."""
    if ")" not in title and "）" not in title:
        return title
    return QUALIFIER.sub("", title) or title
