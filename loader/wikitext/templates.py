"""Replace template calls by what they print, as far as the conventions know it."""

import re

from wikiweave.loader.wikitext.calls import Arguments, unnamed, walk
from wikiweave.loader.wikitext.characters import GAP, escape
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.forms import fill
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.titles import WIKIS

MAX_NESTING = 12
# The tokenizer reads a call again for each bracket that it cannot close. A page may cost this many
# brackets times characters; further calls print nothing, but keep their links.
TOKENIZER_BUDGET = 100_000_000


def _call_pattern(depth: int) -> str:
    """Balanced braces. Nothing backtracks, so no character is read more than `depth` times."""
    inner = f"{_call_pattern(depth - 1)}|" if depth > 1 else ""
    single = r"\{[^{}]*+\}(?=\}\}|[^}])|\{(?!\{)|\}(?!\})"
    return rf"\{{\{{[^{{}}]*+(?>(?:(?:{inner}{single})[^{{}}]*+)*)\}}\}}"


_CALL = re.compile(r"\{\{([^{}|]{0,300}+)" + _call_pattern(MAX_NESTING).removeprefix(r"\{\{"))
_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}\b")
_RANGE_WORDS = frozenset(["-", "–", "to", "to(-)", "and", "and(-)", "or", "by", "x", "×", "+/-"])
_IMAGE = re.compile(r"[^\[\]{}|=\n]{1,240}\.(?:jpe?g|png|svg|gif|tiff?)", re.IGNORECASE)
_LATITUDE = re.compile(r"lat(?:d|_d|_deg|itude)?|breitengrad", re.IGNORECASE)
# For these roles it is enough that the template is there.
_FLAGS = frozenset(
    ["administrative", "coordinates", "disambiguation", "featured", "list", "silent", None]
)


def expand_templates(text: str, site: Site, title: str, found: Findings) -> str:
    return _CALL.sub(_Expander(site, title, found).replace, text)


class _Expander:
    def __init__(self, site: Site, title: str, found: Findings) -> None:
        self.site = site
        self.title = title
        self.found = found
        self.budget = TOKENIZER_BUDGET
        self.longest_print = 0

    def replace(self, match: re.Match[str]) -> str:
        call = match[0]
        name, role, forms = self.site.template(match[1])
        if role:
            self.found.roles.setdefault(role, name)
        if forms or role not in _FLAGS or call.find("{", 2) > 0:
            cost = len(call) * (call.count("{") + call.count("["))
            if cost <= self.budget:
                self.budget -= cost
                # Nested templates that print an argument twice would double it at each level.
                self.longest_print = 2 * len(call) + 500
                printed = walk(call, self.expand)
                if not printed.startswith("{"):  # else the tokenizer saw no call in it
                    return printed
        if "[[" in call:
            self.found.asides.append(call)
        return GAP

    def expand(self, written: str, arguments: Arguments) -> str:
        name, role, forms = self.site.template(written[:300])
        if role:
            self.found.roles.setdefault(role, name)
        printed = self._print(name, role, written, arguments)
        if forms:
            printed = fill(forms, written, arguments, self.site.months)
        if printed is None or role == "infobox":
            self.found.asides += [text for text in arguments.values() if "[[" in text]
        return printed if printed and len(printed) <= self.longest_print else GAP

    def _print(self, name: str, role: str | None, written: str, arguments: Arguments) -> str | None:
        found = self.found
        first, second = arguments.get("1", "").strip(), arguments.get("2", "").strip()
        match role:
            case "formatnum":
                return written.partition(":")[2].strip()
            case "pagename":
                return escape(self.title)
            case "literal":
                return written.strip()
            case "measure":
                return _measure(unnamed(arguments))
            case "language":
                return self._foreign_name(first, second or arguments.get("text", ""))
            case "named_language":
                return self._foreign_name(name, first)
            case "foreign_link":
                # The language came first in the older form of the call.
                title = second if first in WIKIS and second not in WIKIS else first
                return f"[[{title}|{arguments.get('lt') or title}]]"
            case "related":
                found.asides += [f"[[{title}]]" for title in unnamed(arguments)]
            case "portal":
                found.asides += [f"[[Portal:{title}]]" for title in unnamed(arguments)]
            case "categorytree":
                found.asides.append(f"[[:Category:{self._bare(written.partition(':')[2])}]]")
            case "category_redirect":
                found.redirect = f"Category:{self._bare(first)}"
            case "infobox":
                for key, value in arguments.items():
                    if value and _IMAGE.fullmatch(value):
                        found.asides.append(f"[[File:{value}]]")
                    elif value and _LATITUDE.fullmatch(key):
                        found.roles.setdefault("coordinates", name)
        return None

    def _bare(self, category: str) -> str:
        """Editors name a category with or without its prefix."""
        title = self.site.title(category.strip())
        return title.text if title else ""

    def _foreign_name(self, language: str, text: str) -> str:
        if code := _LANGUAGE_CODE.match(language.lower()):
            self.found.foreign_names.append((code[0], text))
        return text


def _measure(words: list[str]) -> str:
    """The amount or range with its unit, as given: `12 km`, `3 to 5 m`, `6 ft 2 in`."""
    end = 1
    while end < len(words) and words[end] in _RANGE_WORDS:
        end += 2
    end += 1
    if len(words) > end + 1 and words[end].isdigit():
        end += 2
    return " ".join(words[:end]).replace("(-)", "")
