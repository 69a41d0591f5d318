"""Entities, and the control characters by which the passes leave marks for each other."""

import re
from html.entities import html5

GAP = "\x01"  # something was cut here: it ends a link trail, and spoils a link's target
HOLE = "\x0e"  # a template printed nothing known here; `close_holes` makes it a gap
ANCHOR = "\x02"  # stands on both sides of an anchor

# Unlike `html.unescape`, MediaWiki needs the semicolon.
_ENTITY = re.compile(r"&(?:#([0-9]{1,7})|#[xX]([0-9A-Fa-f]{1,6})|(\w{1,32}));")
_ESCAPES = {ord(character): f"&#{ord(character)};" for character in "[]{}|<>'=*#:!_-"}
# Chinese, Japanese and Thai have no spaces between their words.
_LETTER = r"[^\W_\u0e00-\u0eff\u3040-\u9fff]"
_HOLES = re.compile(rf"{HOLE}[{HOLE}{GAP}]*+(?=(['\[(“«]{{0,7}}+{_LETTER})?)")
_AFTER_WORD = re.compile(rf"{_LETTER}|[.,;:!?)”»%]")
_MARKUP = f"']{GAP}"


def close_holes(text: str) -> str:
    """Words on both sides of a hole stay apart: `1914{{unknown}}1918` is no number."""

    def close(hole: re.Match[str]) -> str:
        if not hole[1]:
            return GAP
        before = text[max(0, hole.start() - 20) : hole.start()].rstrip(_MARKUP)
        return GAP + " " if _AFTER_WORD.match(before[-1:]) else GAP

    return _HOLES.sub(close, text) if HOLE in text else text


def escape(text: str) -> str:
    """Text that no later pass takes for markup."""
    return text.translate(_ESCAPES)


def decode_entities(text: str) -> str:
    return _ENTITY.sub(_decode, text) if "&" in text else text


def _decode(entity: re.Match[str]) -> str:
    decimal, hexadecimal, name = entity.groups()
    if name:
        character = html5.get(name + ";", entity[0])
    else:
        code = int(decimal) if decimal else int(hexadecimal, 16)
        legal = code in (9, 10, 13) or 32 <= code < 0xD800 or 0xE000 <= code <= 0x10FFFF
        character = chr(code) if legal else "\ufffd"
    return " " if character in "\t\n\r" else character
