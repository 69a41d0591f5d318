"""Undo the line breaks and hyphens that only the width of a page has caused."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

import numpy as np

from wikiweave.language.folding import name_key
from wikiweave.language.words import word_id
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.excerpts import Edit

WIDEST_PAGE = 120  # characters; text with longer lines is not wrapped
_NARROWEST_PAGE = 40
_FULL = 0.7  # of the widest line
_WELL_KNOWN = 10  # links to a name, for it to join two lines whatever they look like
_COMMON_WORD = 20  # articles

_CONJUNCTIONS = frozenset({"und", "oder", "bzw"})  # as in `Nord- und Südkorea`
_LINE = re.compile(r"^[ \t>]*(.*)", re.MULTILINE)  # less its indentation or quoting
_BULLET = re.compile(r"[-*•·#–—]\s|\d+[.)]\s|\w+:\s")
_LOWER_WORD = re.compile(r"(?<!\S)[a-zß-öø-ÿа-яα-ω]")
_HYPHENATED = re.compile(r"([^\W\d_]+)-$")
_FIRST_WORD = re.compile(r"[^\W\d_]+")
_UNSPACED = re.compile("[\u0e01-\u0eff\u3041-\u30ff\u3400-\u9fff]{2}")


def wrapped_lines(text: str, language: str, knowledge: Knowledge) -> Iterator[Edit]:
    if "\n" not in text:
        return
    lines = ((found.start(1), found[1].rstrip()) for found in _LINE.finditer(text))
    for is_text, group in groupby(lines, lambda line: bool(line[1])):
        paragraph = list(group) if is_text else []
        width = max((len(line) for _, line in paragraph), default=0)
        for (start, line), (following_start, following) in pairwise(paragraph):
            end = start + len(line)
            if (head := _HYPHENATED.search(line[-40:])) and (tail := _FIRST_WORD.match(following)):
                is_one_word = _is_one_word(head[1], tail[0], language, knowledge)
                yield Edit(
                    end - is_one_word, following_start, " " if tail[0] in _CONJUNCTIONS else ""
                )
            elif _UNSPACED.match(line[-1] + following[0]):
                if _NARROWEST_PAGE / 3 <= len(line) >= width - 2 and width <= WIDEST_PAGE:
                    yield Edit(end, following_start, "")
            elif _runs_on(line, following, width) or _splits_a_name(line, following, knowledge):
                yield Edit(end, following_start, " ")


def _is_one_word(head: str, tail: str, language: str, knowledge: Knowledge) -> bool:
    """Unlike `Jean-Paul` and `London-based`."""
    if tail in _CONJUNCTIONS or not (tail.islower() or (head + tail).isupper()):
        return False
    ids = np.array([word_id(head + tail, language), word_id(tail, language)], np.uint32)
    whole, part = knowledge.vocabulary(language).frequency(ids).tolist()
    if whole > 1 or knowledge.index.links_to(name_key(head + tail)):
        return True
    is_compound = (
        len(tail) > 3 and part >= _COMMON_WORD and knowledge.index.links_to(name_key(head))
    )
    return tail.islower() and not is_compound


def _runs_on(line: str, following: str, width: int) -> bool:
    """Unlike a heading, or the lines of a list or an address."""
    if width > WIDEST_PAGE or "\t" in line or _BULLET.match(following):
        return False
    if len(line) >= max(_NARROWEST_PAGE, _FULL * width) and line.count(" ") >= 5:
        return True
    is_prose = (
        len(_LOWER_WORD.findall(line)) >= 1 and len(_LOWER_WORD.findall(f"{line} {following}")) >= 3
    )
    may_part_names = line.rpartition(" ")[2][0].isupper() and following[0].isupper()
    return is_prose and line[-1].isalnum() and line.count(" ") >= 2 and not may_part_names


def _splits_a_name(line: str, following: str, knowledge: Knowledge) -> bool:
    if not (line[-1].isalpha() and following[0].isupper()):
        return False
    before, after = line[-60:].split()[-2:], following[:60].split()[:2]
    if not before[-1][0].isupper():
        return False
    names = (" ".join(before[-i:] + after[:j]) for i, j in ((1, 1), (2, 1), (1, 2)))
    is_prose = bool(
        _LOWER_WORD.search(line[-WIDEST_PAGE:]) or _LOWER_WORD.search(following[:WIDEST_PAGE])
    )
    links = max(map(knowledge.index.links_to, map(name_key, names)))
    alone = knowledge.index.links_to(name_key(before[-1]))
    if not links:
        # Two lone words in prose, of which the first means little: `met Jens` over `Okafor today`.
        is_lone = len(before) == len(after) == 2 and before[0].islower() and after[1].islower()
        return is_lone and alone < _WELL_KNOWN and len(line) <= WIDEST_PAGE
    # `Paris` over `France` is a list, but `South` over `Africa` is better known than its part.
    return (links > alone or links >= _WELL_KNOWN) if is_prose else links > max(alone, _WELL_KNOWN)
