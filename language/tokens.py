"""Split text into tokens without moving an offset."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
# Scripts without spaces get a token for each character, so that a name is found wherever it starts.
_UNSPACED = HAN + "\u3041-\u30fa\u30fc-\u30ff\u0e01-\u0eff"
# Listing separators keeps combining marks inside their words, which `\w` does not.
_SEPARATORS = (
    "\x00-/:-@\\[-`{-\xa9\xab\xac\xae-\xb4\xb6-\xb9\xbb-\xbf\xd7\xf7"
    "\u02bb\u02bc\u0589\u05be\u060c\u061b\u061f\u06d4\u0964\u0965\u0f0b\u0f0d\u1361\u1362\u1680"
    "\u2000-\u200b\u200e-\u2bff\u2e00-\u2e7f\u3000-\u3004\u3008-\u3020\u30fb\ud800-\udfff"
    "\ufe00-\ufe6f\ufeff\uff00-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65\ufffc\ufffd"
    "\U0001f000-\U0001faff"
)
TOKEN = re.compile(f"([^{_SEPARATORS}{_UNSPACED}]+|[{_UNSPACED}])")
HAS_HAN = re.compile(f"[{HAN}]")


class Tokens(NamedTuple):
    """`text[starts[i]:ends[i]]` is `strings[i]`."""

    strings: list[str]
    starts: NDArray[np.int64]
    ends: NDArray[np.int64]


def tokenize(text: str) -> Tokens:
    """Runs of letters and digits; in Chinese, Japanese and Thai, single characters."""
    parts = TOKEN.split(text)
    offsets = np.cumsum(np.fromiter(map(len, parts), np.int64, len(parts)))
    return Tokens(parts[1::2], offsets[:-1:2], offsets[1::2])
