"""All that the parser knows of one wiki: its dump's header, its siteinfo and its conventions."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from wikiweave.loader.wikitext.conventions import read_conventions, read_file
from wikiweave.loader.wikitext.titles import (
    MAIN,
    MAX_TITLE_BYTES,
    TEMPLATE,
    TitleRules,
    wiki_language,
    wiki_prefix,
)

_OTHER_NAMESPACE = 9999
_PHP_LINK_TRAIL = re.compile(r"/\^\((.*)\)\(\.\*\)\$/\w*")
_PHP_CHARACTER = re.compile(r"\\x\{([0-9A-Fa-f]+)\}")


class Template(NamedTuple):
    name: str  # in lower case; of {{lang-de}} and its kind, only the language
    role: str | None  # a key of the conventions' roles or magic words
    forms: tuple[str, ...] = ()  # of what it prints


class Site:
    """Made with `create`. It pickles as its description, so a worker keeps one with warm caches."""

    def __init__(self, description: str) -> None:
        self._description = description
        dbname, language, base, header, case, siteinfo = json.loads(description)
        general = siteinfo.get("general", {})
        self.wiki = wiki_prefix(dbname)
        self.language: str = language or general.get("lang") or wiki_language(self.wiki)
        if not re.fullmatch(r"[\w-]{1,64}", self.language):  # it names a file of conventions
            raise ValueError(f"{self.language[:64]!r} is no language's code")
        host = urlsplit(base or "").netloc or f"{self.wiki}.wikipedia.org"
        self.url = f"https://{host}/wiki/"
        self.conventions = conventions = read_conventions(self.wiki, self.language)

        self._header = {name: int(number) for number, name in header.items() if name}
        names = _namespace_names(self.wiki, conventions.namespaces, siteinfo) | self._header
        self.namespaces = {name.lower().replace("_", " "): key for name, key in names.items()}
        rules = TitleRules(self.wiki, self.namespaces, capitalised=case != "case-sensitive")
        self.title = lru_cache(1 << 16)(rules.parse)

        self.magic_words = {name: list(words) for name, words in conventions.magic_words.items()}
        for word in siteinfo.get("magicwords", []):
            self.magic_words.get(word["name"], []).extend(word["aliases"])
        self.variants = conventions.variants or [v["code"] for v in general.get("variants", [])]

        self.link_trail = _link_trail(general.get("linktrail", ""), conventions.link_trail)

        redirect = "|".join(map(re.escape, self.magic_words["redirect"]))
        self.redirect = re.compile(rf"\s*+(?i:{redirect})\s*+:?\s*+\[\[([^\[\]|\n]*+)[|\]]")
        self.list_title = _any_of(conventions.lists)
        self.disambiguation_title = _any_of(conventions.disambiguations)
        self.administrative_title = _any_of(conventions.administrative)
        self._roles = [
            (role, re.compile(pattern, re.IGNORECASE))
            for role, patterns in conventions.roles.items()
            for pattern in patterns
        ]
        self._prints = {
            name: _forms(forms)
            for names, forms in conventions.prints.items()
            for name in names.split("|")
        }
        self._families = [
            (re.compile(pattern), _forms(forms))
            for pattern, forms in reversed(conventions.families.items())
        ]
        self.months = conventions.months.split()
        self.template = lru_cache(1 << 14)(self._template)

    @staticmethod
    def create(
        dbname: str,
        language: str | None,
        base: str | None,
        namespaces: dict[int, str],
        case: str,
        siteinfo: dict[str, Any] | None,
    ) -> "Site":
        """`siteinfo` is the API's answer in either format version, with or without its `query`."""
        query = (siteinfo or {}).get("query", siteinfo or {})
        return _site(json.dumps([dbname, language, base, namespaces, case, query]))

    def __reduce__(self) -> tuple[Any, ...]:
        return _site, (self._description,)

    def split_title(self, full_title: str) -> tuple[int, str]:
        """The namespace and bare title of a page. A title from a dump is never normalised again."""
        prefix, colon, rest = full_title.partition(":")
        if colon and prefix in self._header:
            return self._header[prefix], rest
        return MAIN, full_title

    def _template(self, written: str) -> Template:
        name = _template_name(written)
        prefix, colon, rest = name.partition(":")
        if colon and self.namespaces.get(prefix.strip()) == TEMPLATE:
            name = rest.strip()
        elif colon:
            name = prefix.lstrip("#")
        for word in ("formatnum", "categorytree", "pagename"):
            if name in map(_template_name, self.magic_words[word]):
                return Template(name, word)
        if len(name) > MAX_TITLE_BYTES:
            return Template(name, None)
        forms = self._prints.get(name) or next(
            (forms for pattern, forms in self._families if pattern.fullmatch(name)), ()
        )
        for role, pattern in self._roles:
            # Of the templates that print, only an infobox has a role as well.
            if (not forms or role == "infobox") and (match := pattern.fullmatch(name)):
                return Template(match[1] if role == "named_language" else name, role, forms)
        return Template(name, None, forms)


def _template_name(written: str) -> str:
    return " ".join(written.replace("_", " ").lower().split())


def _forms(forms: str | list[str]) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms)


@lru_cache(16)
def _site(description: str) -> Site:
    return Site(description)


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)


def _namespace_names(
    wiki: str, conventional: dict[str, list[str]], siteinfo: dict[str, Any]
) -> dict[str, int]:
    names = {name: int(key) for key, known in conventional.items() for name in known}
    if not siteinfo and not read_file(wiki):
        names = _former_names(wiki, names) | names
    for entry in [*siteinfo.get("namespaces", {}).values(), *siteinfo.get("namespacealiases", [])]:
        for field in ("*", "name", "alias", "canonical"):
            if entry.get(field):
                names[entry[field]] = entry["id"]
    return names


def _former_names(wiki: str, numbers: dict[str, int]) -> dict[str, int]:
    """The wiki's namespace aliases as of 2022, for lack of anything newer."""
    from mwconstants.constants.c_namespaces import NAMESPACE_ALIASES  # slow to import

    return {
        # Of the namespaces that only some wikis have, it matters only that they are not the main.
        name: numbers.get(entry.get("canonical", local), _OTHER_NAMESPACE)
        for local, entry in NAMESPACE_ALIASES.get(wiki, {}).items()
        for name in [local, *entry.get("aliases", [])]
    }


def _link_trail(php: str, conventional: str) -> str:
    """Siteinfo's pattern, where Python can read it."""
    if match := _PHP_LINK_TRAIL.fullmatch(php):
        trail = _PHP_CHARACTER.sub(lambda code: chr(int(code[1], 16)), match[1])
        try:
            if not re.compile(f"(?:{trail})").groups:
                return trail
        except re.error:
            pass
    return conventional
