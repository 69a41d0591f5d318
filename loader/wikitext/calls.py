"""Walk mwparserfromhell's tokens to take a template call apart, the innermost calls first."""

import re
from collections.abc import Callable

from mwparserfromhell.parser import tokens
from mwparserfromhell.parser._tokenizer import CTokenizer

from wikiweave.loader.wikitext.characters import HOLE, close_holes

Arguments = dict[str, str]  # unnamed ones under "1", "2", ...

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
# Most calls hold no other call and no link with a label, so that each bar ends an argument.
_PLAIN_LINK = r"\[\[[^{}\[\]|=]++\]\]"
_FLAT = re.compile(rf"\{{\{{\s*+[^{{}}\[\]|>]++(?:\|(?>(?:[^{{}}\[]++|{_PLAIN_LINK})*))?\}}\}}")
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


def walk(wikitext: str, expand: Callable[[str, Arguments], str]) -> str:
    """The text with each call replaced by `expand(name, arguments)`."""
    if _FLAT.fullmatch(wikitext):
        name, *fields = wikitext[2:-2].split("|")
        if "=" not in wikitext:
            return expand(name, {str(number): text for number, text in enumerate(fields, 1)})
        return expand(name, _arguments([_key_and_text(field) for field in fields]))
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
            printed = expand(parts[0][1], _arguments(parts[1:]))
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


def _key_and_text(field: str) -> tuple[str, str]:
    key, equals, text = field.partition("=")
    return (key, text) if equals else ("", field)


def _arguments(parts: list[tuple[str, str]]) -> Arguments:
    numbered: Arguments = {}
    named: Arguments = {}
    for key, text in parts:
        if HOLE in text:
            text = close_holes(text)
        if key:
            named[key.strip()] = text.strip()
        else:
            numbered[str(len(numbered) + 1)] = text
    return numbered | named
