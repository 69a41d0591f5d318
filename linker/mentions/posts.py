"""Web and e-mail addresses hold no mentions; a hashtag or handle is one if it spells a name."""

import re
from collections.abc import Iterator

from wikiweave.language.folding import name_key
from wikiweave.linker.knowledge.name_index import NameIndex
from wikiweave.linker.mentions.excerpts import Edit

_BLANK = "§"  # a sign, so that the words around it do not become one name
_MARKS = re.compile(r"[#@/]|www\.", re.IGNORECASE)
_LETTER = "0-9a-zA-Z\xc0-\u05ff"  # not of the scripts in which text may follow without a space
_PATH = rf"[!-~{_LETTER}]*[{_LETTER}/=#_-]"
_HOST = rf"(?:[{_LETTER}-]{{1,63}}\.){{1,4}}"
_FOUND = re.compile(
    rf"(?<![{_LETTER}.+-])(?P<address>(?:[a-zA-Z]{{3,5}}://|www\.|WWW\.){_PATH}"
    rf"|[{_LETTER}][{_LETTER}_.+-]{{0,63}}@{_HOST}[a-zA-Z]{{2,63}}"
    rf"|{_HOST}[a-z]{{2,6}}/{_PATH})"
    r"|(?<![\w&])(?P<sign>[#@])(?P<tag>[^\W\d_]\w{0,59})\b"
)


def addresses_and_tags(text: str, index: NameIndex) -> Iterator[Edit]:
    if not _MARKS.search(text):
        return
    for found in _FOUND.finditer(text):
        if found["address"]:
            yield Edit(*found.span(), _BLANK)
            continue
        tag, start = found["tag"], found.start("tag")
        if tag.lower() == tag.upper():
            continue  # a script without capitals, whose words the tagger tells apart
        is_handle, letters = found["sign"] == "@", tag.rstrip("0123456789_")
        breaks = _word_breaks(tag, index, is_handle=is_handle)
        if breaks is None and letters != tag:  # `#Oslo2024`
            breaks = _word_breaks(letters, index, is_handle=is_handle)
            breaks = None if breaks is None else [*breaks, len(letters)]
        if breaks is None:
            yield Edit(*found.span(), _BLANK)
        for at in breaks or ():
            yield Edit(start + at, start + at + 1, " " + tag[at].strip("_"))


def _word_breaks(tag: str, index: NameIndex, *, is_handle: bool) -> list[int] | None:
    """Where the words of a name begin, or None if the tag is no name."""

    def links(breaks: list[int]) -> int:
        words = (tag[a:b] for a, b in zip([0, *breaks], [*breaks, len(tag)], strict=True))
        return index.links_to(name_key(" ".join(words)))

    marked = [
        at for at in range(1, len(tag))
        if tag[at] == "_" or (tag[at].isupper() and tag[at - 1].islower())
    ]  # fmt: skip
    guesses = [marked] if marked else [[at] for at in range(2, min(len(tag) - 2, 20))]
    best = max([[], *guesses], key=links)
    if links(best):
        return best
    # `@JaneDoe` is someone, where `#GoodMorning` is nothing.
    return marked if is_handle and len(marked) == 1 and tag.replace("_", "").isalpha() else None
