"""Part names from the particles that Korean, Arabic and Hebrew write in one word with them."""

import re
from collections.abc import Callable, Iterator

from wikiweave.language.folding import fold
from wikiweave.language.tokens import TOKEN
from wikiweave.linker.knowledge.name_index import NameIndex
from wikiweave.linker.mentions.excerpts import Edit

Reading = tuple[str, Edit | None]
"""A word that a title may have, and the edit that sets it apart, with offsets in the token."""

_CASES = (
    "에서 에게서 에게 한테 께서 으로서 으로써 으로 로서 로써 로 부터 까지 처럼 보다 마다 "
    "조차 마저 이랑 랑 하고 이라고 라고 이라는 라는 이나 에 와 과"
)
_TOPICS = "은 는 도 만 의 부터"
_ENDINGS = "이 가 을 를 이다 이며 이고 입니다 였다 이었다 인"
_PARTICLES = frozenset({
    *(case + topic for case in _CASES.split() for topic in ("", *_TOPICS.split())),
    *_TOPICS.split(), *_ENDINGS.split(),
})  # fmt: skip
_ARABIC_PREFIX = re.compile("[وف]?[بلك]?")
_HEBREW_PREFIX = re.compile("ו?(?:כש|ש)?[בכלמ]?ה?")


def _korean(token: str) -> Iterator[Reading]:
    for at in range(len(token) - 1, 0, -1):
        if token[at:] in _PARTICLES and (at > 1 or len(token) > 2):
            yield token[:at], Edit(at, at + 1, " " + token[at])


def _after_prefixes(token: str, prefixes: re.Pattern[str]) -> Iterator[Reading]:
    for at in range(1, min(len(token) - 2, 5)):
        if prefixes.fullmatch(token, 0, at):
            yield token[at:], Edit(at - 1, at, token[at - 1] + " ")


def _arabic(token: str) -> Iterator[Reading]:
    """Writers leave the hamza off an alif, and `ل` swallows that of the article."""
    yield from _with_hamza(token, 0, "")
    for stem, edit in _after_prefixes(token, _ARABIC_PREFIX):
        at = len(token) - len(stem)
        yield stem, edit
        yield from _with_hamza(stem, at, " ")
        if token[at - 1 : at + 1] == "لل":
            yield "ا" + stem, Edit(at, at + 1, " ال")


def _with_hamza(stem: str, offset: int, space: str) -> Iterator[Reading]:
    for at in (0, 2)[: 1 + stem.startswith("ال")]:
        if stem[at : at + 1] in ("ا", "أ", "إ"):
            for alif in "أإآا":
                head = stem[:at] + alif
                yield head + stem[at + 1 :], Edit(offset, offset + at + 1, space + head)


def _hebrew(token: str) -> Iterator[Reading]:
    return _after_prefixes(token, _HEBREW_PREFIX)


_SCRIPTS: dict[str, tuple[re.Pattern[str], Callable[[str], Iterator[Reading]]]] = {
    "ko": (re.compile(".*[가-힣]"), _korean),
    "ar": (re.compile("[\u0621-\u064a]{3,}"), _arabic),
    "he": (re.compile("[\u05d0-\u05ea]{3,}"), _hebrew),
}
_LONGEST = 30
_RARER = 3


def clitics(text: str, language: str, index: NameIndex) -> Iterator[Edit]:
    """A token is parted if what is left is far more often in titles than the token itself."""
    if language not in _SCRIPTS:
        return
    pattern, readings_of = _SCRIPTS[language]
    tokens = [
        found
        for found in TOKEN.finditer(text)
        if len(found[0]) <= _LONGEST and pattern.fullmatch(found[0])
    ]
    readings: list[tuple[str, Reading]] = [
        (token, reading)
        for token in {found[0] for found in tokens}
        for reading in ((token, None), *readings_of(token))
    ]
    shares = index.title_shares([fold(word) for _, (word, _) in readings]).tolist()
    whole: dict[str, float] = {}
    edits: dict[str, Edit] = {}
    for (token, (word, edit)), share in zip(readings, shares, strict=True):
        if edit is None:
            whole[token] = share
        elif share > _RARER * whole[token] and not (
            whole[token] and _is_a_name(token, word, index)
        ):
            edits.setdefault(token, edit)
    for found in tokens:
        if edit := edits.get(found[0]):
            yield Edit(found.start() + edit.start, found.start() + edit.end, edit.replacement)


def _is_a_name(token: str, stem: str, index: NameIndex) -> bool:
    """Like `경기도`, which is no `경기` with a particle."""
    return 10 * index.links_to(fold(token)) > index.links_to(fold(stem))
