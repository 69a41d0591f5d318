"""Take a template call apart, the innermost first; hard ones by mwparserfromhell's tokens."""

import re
from collections.abc import Callable, Iterable

from mwparserfromhell.parser import tokens
from mwparserfromhell.parser._tokenizer import CTokenizer

from wikiweave.loader.wikitext.characters import HOLE, close_holes

Arguments = dict[str, str]  # unnamed ones under "1", "2", ...
Expand = Callable[[str, Arguments], str]

MAX_NESTING = 12


def _call_pattern(depth: int) -> str:
    """Balanced braces. Nothing backtracks, so no character is read more than `depth` times."""
    inner = f"{_call_pattern(depth - 1)}|" if depth > 1 else ""
    single = r"\{[^{}]*+\}(?=\}\}|[^}])|\{(?!\{)|\}(?!\})"
    return rf"\{{\{{[^{{}}]*+(?>(?:(?:{inner}{single})[^{{}}]*+)*)\}}\}}"


CALL = re.compile(r"\{\{([^{}|]{0,300}+)" + _call_pattern(MAX_NESTING).removeprefix(r"\{\{"))
CALLED = re.compile(r"\{\{([^{}|]{0,300}+)")  # the name in any call, however deep

# Lists, headings, tags, entities and addresses are left to later passes. Hiding the characters
# that start them saves most of the tokens, and the tokenizer's attempts at them.
_HIDDEN = (("\n", "\x0b"), ("<", "\x04"), ("&", "\x05"), (":", "\x06"))
# The bars and equals signs of links and of inner calls' text end no argument.
_BAR, _EQUALS = "\x0f", "\x10"
_LINK = re.compile(r"\[\[[^{}\[\]|=]*+[|=][^{}\[\]]*+\]\]")
_FLAT = re.compile(
    r"\{\{(?<!\{\{\{)\s*+[^{}\[\]|>]++"
    r"(?:\|(?>(?:[^{}\[]++|\[\[[^{}\[\]]++\]\]|\[(?!\[))*))?\}\}"
)
_MARKUP = {
    tokens.ArgumentOpen: "{{{",
    tokens.ArgumentSeparator: "|",
    tokens.ArgumentClose: "}}}",
    tokens.WikilinkOpen: "[[",
    tokens.WikilinkSeparator: "|",
    tokens.WikilinkClose: "]]",
    tokens.ExternalLinkOpen: "[",
    tokens.ExternalLinkSeparator: " ",
    tokens.ExternalLinkClose: "]",
}


def walk(wikitext: str, expand: Expand) -> str:
    """The text with each call replaced by `expand(name, arguments)`.

    Most calls hold only plain links and calls like themselves, and are simply split at their bars.
    """
    if _FLAT.fullmatch(wikitext):
        return _expand_flat(wikitext, expand)
    for _ in range(MAX_NESTING):
        wikitext, calls = _FLAT.subn(lambda call: _mask(_expand_flat(call[0], expand)), wikitext)
        if not calls:
            break
    return _unmask(_tokenize(wikitext, expand) if "{{" in wikitext else wikitext)


def _expand_flat(call: str, expand: Expand) -> str:
    if "[[" in call:
        call = _LINK.sub(lambda link: _mask(link[0]), call)
    name, *fields = call[2:-2].split("|")
    parts = [field.partition("=") for field in fields]
    return expand(
        _unmask(name), _arguments((key, text) if sign else ("", key) for key, sign, text in parts)
    )


def _mask(text: str) -> str:
    return text.replace("|", _BAR).replace("=", _EQUALS)


def _unmask(text: str) -> str:
    return text.replace(_BAR, "|").replace(_EQUALS, "=")


def _tokenize(wikitext: str, expand: Expand) -> str:
    for character, hidden in _HIDDEN:
        wikitext = wikitext.replace(character, hidden)
    text = key = ""  # of the part that is being read
    parts: list[tuple[str, str]] = []  # of the innermost open call: its name, then its arguments
    outer = []
    for token in CTokenizer().tokenize(wikitext, 0, True):
        kind = type(token)
        if kind is tokens.Text:
            text += _reveal(token["text"])
        elif kind is tokens.TemplateParamSeparator:
            parts.append((key, text))
            text = key = ""
        elif kind is tokens.TemplateParamEquals:
            key, text = text, ""
        elif kind is tokens.TemplateOpen:
            outer.append((parts, key, text))
            parts, key, text = [], "", ""
        elif kind is tokens.TemplateClose:
            parts.append((key, text))
            printed = expand(_unmask(parts[0][1]), _arguments(parts[1:]))
            parts, key, text = outer.pop()
            text += printed
        else:
            text += _MARKUP.get(kind, "")
    return text


def unnamed(arguments: Arguments) -> list[str]:
    return [text.strip() for key, text in arguments.items() if key.isdigit() and text.strip()]


def _reveal(text: str) -> str:
    for character, hidden in _HIDDEN:
        text = text.replace(hidden, character)
    return text


def _arguments(parts: Iterable[tuple[str, str]]) -> Arguments:
    numbered: Arguments = {}
    named: Arguments = {}
    for key, text in parts:
        if _BAR in text or _EQUALS in text:
            text = _unmask(text)
        if HOLE in text:
            text = close_holes(text)
        if key:
            named[key.strip()] = text.strip()
        else:
            numbered[str(len(numbered) + 1)] = text
    return numbered | named
