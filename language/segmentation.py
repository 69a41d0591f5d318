"""Word boundaries in Japanese, Thai and Lao, which write no spaces."""

import re

_UNSPACED = re.compile("[\u3041-\u30fa\u0e01-\u0eff]")
_ASTRAL = re.compile("[\ud800-\udfff\U00010000-\U0010ffff]")
_KATAKANA = re.compile("[\u30a1-\u30fa\u30fc]{2}")


def segment(text: str, language: str) -> list[int]:
    """Where words start, by ICU's dictionaries; nothing for a text that needs none."""
    if language != "ja" and (text.isascii() or not _UNSPACED.search(text)):
        return []
    from icu4py.breakers import WordBreaker

    narrow = _ASTRAL.sub("\ufffd", text)  # since ICU counts in UTF-16
    starts = (start for start, _ in WordBreaker(narrow, "root").segments())
    # A run of katakana is one loanword: chilli sauce holds no Chile.
    return [start for start in starts if not (start and _KATAKANA.match(text, start - 1))]
