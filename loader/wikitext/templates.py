"""Replace template calls by what they print, as far as the conventions or the dump tell."""

import re

from wikiweave.loader.wikitext.calls import CALL, CALLED, Arguments, unnamed, walk
from wikiweave.loader.wikitext.characters import GAP, HOLE, close_holes, escape
from wikiweave.loader.wikitext.definitions import substitute
from wikiweave.loader.wikitext.findings import Findings
from wikiweave.loader.wikitext.forms import fill
from wikiweave.loader.wikitext.site import Site, Template
from wikiweave.loader.wikitext.titles import WIKIS

# The tokenizer reads a call again for each bracket that it cannot close. A page may cost this many
# brackets times characters; further calls print nothing, but keep their links.
TOKENIZER_BUDGET = 100_000_000


_LANGUAGE_CODE = re.compile(r"[a-z]{2,3}\b")
_RANGE_WORDS = frozenset(["-", "–", "to", "to(-)", "and", "and(-)", "or", "by", "x", "×", "+/-"])
_IMAGE = re.compile(r"[^\[\]{}|=\n]{1,240}\.(?:jpe?g|png|svg|gif|tiff?)", re.IGNORECASE)
_LATITUDE = re.compile(r"lat(?:d|_d|_deg|itude)?|breitengrad", re.IGNORECASE)
# These print text, or decide what a page is.
_AT_ONCE = frozenset(
    [
        *("formatnum", "pagename", "literal", "measure", "sound"),
        *("language", "named_language", "foreign_link", "category_redirect"),
    ]
)
# The arguments of these state facts. For other roles it is enough that the template is there.
_WITH_FACTS = frozenset(["infobox", "related", "portal", "categorytree"])
_MAX_TERM = 200
_BODY_COST = 10_000  # of the budget, so that bodies which call bodies come to an end
_LINE_ENDS = re.compile(rf"[ \t{GAP}]*+(?:$|\n|\{{\{{)")


def expand_templates(text: str, site: Site, title: str, found: Findings) -> str:
    """Calls that print nothing are left in `found.calls`, since prose alone does not need them."""
    return close_holes(CALL.sub(_Expander(site, title, found).replace, text))


def read_calls(site: Site, title: str, found: Findings) -> None:
    """Take the links and facts out of the calls that `expand_templates` has left."""
    expander = _Expander(site, title, found)
    for call in found.calls:
        expander.walk(call)


class _Expander:
    def __init__(self, site: Site, title: str, found: Findings) -> None:
        self.site = site
        self.title = title
        self.found = found
        self.budget = TOKENIZER_BUDGET
        self.longest_print = 0

    def replace(self, match: re.Match[str]) -> str:
        call = match[0]
        name, role, _, forms, body = self.site.template(match[1])
        if role == "silent" and "[" not in call and call.find("{", 2) < 0:  # the commonest case
            return HOLE
        if role:
            self.found.roles.setdefault(role, name)
            if role in ("infobox", "coordinates"):
                self.found.boxes.append((match.start(), call))
        if forms or role in _AT_ONCE:
            return self.walk(call)
        # A fixed text on a line of its own is a notice, and no prose.
        if body and ("{{{" in body or not (_starts_line(match) and _ends_line(match))):
            return self.walk(call)
        if not role and "'''" in call and "\n" not in call and _in_sentence(match):
            return self.walk(call)
        if call.find("{", 2) > 0:
            self.found.calls.append(call)
            for inner in map(self.site.template, CALLED.findall(call, 2)):
                if inner.role:
                    self.found.roles.setdefault(inner.role, inner.name)
        elif role in _WITH_FACTS:
            self.found.calls.append(call)
        elif "[[" in call:
            self.found.asides.append(call)
        return HOLE

    def walk(self, call: str) -> str:
        if self._afford(len(call) * (call.count("{") + call.count("["))):
            # Nested templates that print an argument twice would double it at each level.
            self.longest_print = 2 * len(call) + 500
            printed = walk(call, self.expand)
            if not printed.startswith("{"):  # else the tokenizer saw no call in it
                return printed
        if "[[" in call:
            self.found.asides.append(call)
        return HOLE

    def expand(self, written: str, arguments: Arguments) -> str:
        template = self.site.template(written[:300])
        if template.role:
            self.found.roles.setdefault(template.role, template.name)
        printed = self._print(template, written, arguments) if template.role else None
        if template.forms:
            printed = fill(template.forms, template.title, arguments, self.site.months)
        elif template.body:
            printed = self._fill_body(template.body, arguments)
        elif not template.role:
            printed = _bold_term(arguments)
        if printed is None or template.role == "infobox":
            self.found.asides += [text for text in arguments.values() if "[[" in text]
        if printed is None or len(printed) > self.longest_print:
            return HOLE
        return printed or GAP

    def _fill_body(self, body: str, arguments: Arguments) -> str | None:
        text = substitute(body, arguments)
        cost = _BODY_COST + len(text) * (text.count("{") + text.count("["))
        if len(text) > self.longest_print or not self._afford(cost):
            return None
        return CALL.sub(lambda call: walk(call[0], self.expand), text)

    def _afford(self, cost: int) -> bool:
        if cost > self.budget:
            return False
        self.budget -= cost
        return True

    def _print(self, template: Template, written: str, arguments: Arguments) -> str | None:
        found, name = self.found, template.name
        first, second = arguments.get("1", "").strip(), arguments.get("2", "").strip()
        match template.role:
            case "formatnum":
                return written.partition(":")[2].strip()
            case "pagename":
                return escape(self.title)
            case "literal":
                return template.title
            case "sound":
                return escape(first) if first[:1] in ("/", "[") and "[[" not in first else None
            case "measure":
                return _measure(unnamed(arguments))
            case "language":
                return self._foreign_name(first, second or arguments.get("text", ""))
            case "named_language":
                return self._foreign_name(name, first or _chinese(arguments))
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


def _starts_line(call: re.Match[str]) -> bool:
    before = call.string[max(0, call.start() - 20) : call.start()].rstrip(f" \t{GAP}")
    return before[-1:] in ("", "\n", "}")


def _ends_line(call: re.Match[str]) -> bool:
    return bool(_LINE_ENDS.match(call.string, call.end()))


def _in_sentence(call: re.Match[str]) -> bool:
    """Unlike a box or a hatnote, which ends its line or stands before the bold subject."""
    if not _starts_line(call):
        return True
    rest = call.string[call.end() : call.end() + 200].partition("\n")[0]
    return bool(CALL.sub("", rest).strip(f" \t{GAP}")) and not rest.lstrip().startswith("'''")


def _bold_term(arguments: Arguments) -> str | None:
    """An unknown template around bold words most likely prints them: they are the subject."""
    terms = (text.strip() for text in arguments.values() if text.count("'''") > 1)
    return next((term for term in terms if len(term) <= _MAX_TERM and "\n" not in term), None)


def _chinese(arguments: Arguments) -> str:
    return arguments.get("c") or arguments.get("s") or arguments.get("t", "")


def _measure(words: list[str]) -> str:
    """The amount or range with its unit, as given: `12 km`, `3 to 5 m`, `6 ft 2 in`."""
    end = 1
    while end < len(words) and words[end] in _RANGE_WORDS:
        end += 2
    end += 1
    if len(words) > end + 1 and words[end].isdigit():
        end += 2
    return " ".join(words[:end]).replace("(-)", "")
