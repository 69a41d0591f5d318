"""All that the parser knows of one wiki: its dump's header, its siteinfo and its conventions."""

import json
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from wikiweave.loader.wikitext.conventions import read_conventions, read_file
from wikiweave.loader.wikitext.definitions import Definition, is_printable
from wikiweave.loader.wikitext.titles import (
    MAIN,
    MAX_TITLE_BYTES,
    TEMPLATE,
    TitleRules,
    wiki_language,
    wiki_prefix,
)

_OTHER_NAMESPACE = 9999
_DEEPEST = 4  # redirects and calls that are followed from a template's page
_SWITCHES = {"administrative": "hiddencat", "disambiguation": "disambiguation"}
# A template that always calls one of these is one itself.
_INHERITED = ("disambiguation", "list", "administrative", "featured", "infobox")
_TARGET = r"\[\[([^\[\]|\n]*+)[|\]]"
_ANY_REDIRECT = re.compile(rf"\s*+[#＃][^\[\n]{{1,50}}+\s*+{_TARGET}")
_PHP_LINK_TRAIL = re.compile(r"/\^\((.*)\)\(\.\*\)\$/\w*")
_PHP_CHARACTER = re.compile(r"\\x\{([0-9A-Fa-f]+)\}")


class Template(NamedTuple):
    name: str  # in lower case; of {{lang-de}} and its kind, only the language
    role: str | None = None  # a key of the conventions' roles or magic words
    title: str = ""  # as written, or as the dump's redirects lead to it
    forms: tuple[str, ...] = ()  # of what it prints, by the conventions
    body: str = ""  # what it prints, by its page in the dump

    @property
    def is_known(self) -> bool:
        return bool(self.role or self.forms or self.body)


class Site:
    """Made with `create`. It pickles as its description, so a worker keeps one with warm caches."""

    def __init__(self, description: str, definitions: bytes) -> None:
        self._arguments = description, definitions
        self._definitions: Mapping[str, Sequence[Any]] = json.loads(zlib.decompress(definitions))
        dbname, language, base, header, case, siteinfo = json.loads(description)
        general = siteinfo.get("general", {})
        self.wiki = wiki_prefix(dbname)
        self.language: str = language or general.get("lang") or wiki_language(self.wiki)
        if not re.fullmatch(r"[\w-]{1,64}", self.language):  # it names a file of conventions
            raise ValueError(f"{self.language[:64]!r} is no language's code")
        host = urlsplit(base or "").netloc or f"{self.wiki}.wikipedia.org"
        self.url = f"https://{host}/wiki/"
        self.conventions = conventions = read_conventions(self.wiki, self.language)

        lists = {name.lower(): name for name in conventions.list_namespaces}
        self._header = {name: int(number) for number, name in header.items() if name}
        names = _namespace_names(self.wiki, conventions.namespaces, siteinfo) | self._header
        self.namespaces = {name.lower().replace("_", " "): key for name, key in names.items()}
        rules = TitleRules(self.wiki, self.namespaces, case != "case-sensitive", lists)
        self.title = lru_cache(1 << 16)(rules.parse)
        self.capitalise = rules.capitalise

        self.magic_words = {name: list(words) for name, words in conventions.magic_words.items()}
        for word in siteinfo.get("magicwords", []):
            self.magic_words.get(word["name"], []).extend(word["aliases"])
        self.variants = conventions.variants or [v["code"] for v in general.get("variants", [])]

        self.link_trail = _link_trail(general.get("linktrail", ""), conventions.link_trail)

        redirect = "|".join(map(re.escape, self.magic_words["redirect"]))
        self._redirect = re.compile(rf"\s*+(?i:{redirect})\s*+:?\s*+{_TARGET}")
        self.list_title = _any_of([*conventions.lists, *(f"^{name}:" for name in lists)])
        self.disambiguation_title = _any_of(conventions.disambiguations)
        self.administrative_title = _any_of(conventions.administrative)
        self._roles = [
            (role, re.compile(pattern, re.IGNORECASE))
            for role, patterns in conventions.roles.items()
            # The group of each pattern for a language counts from 1.
            for pattern in (
                patterns if role == "named_language" else ["|".join(patterns) or "(?!)"]
            )
        ]
        self._functions = {
            _template_name(alias): word
            for word in ("formatnum", "categorytree", "pagename")
            for alias in self.magic_words[word]
        }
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
        return _site(json.dumps([dbname, language, base, namespaces, case, query]), _packed({}))

    def with_templates(self, definitions: Mapping[str, Sequence[Any]]) -> "Site":
        """The site that also knows these `Definition`s of its dump, by their bare titles."""
        return _site(self._arguments[0], _packed(definitions))

    def useful_templates(self, definitions: Mapping[str, Definition]) -> dict[str, Definition]:
        """Each task carries the site, so the many templates that tell nothing are left out."""
        trial = Site(*self._arguments)
        trial._definitions = definitions
        return {title: it for title, it in definitions.items() if trial.template(title).is_known}

    def __reduce__(self) -> tuple[Any, ...]:
        return _site, self._arguments

    def place(self, namespace: int | None, full_title: str) -> tuple[int, str]:
        """The namespace and bare title of a page. A title from a dump is never normalised again."""
        prefix, colon, rest = full_title.partition(":")
        if not colon or prefix in self.conventions.list_namespaces:
            return MAIN if colon else namespace or MAIN, full_title
        if namespace is None:  # as in the oldest exports
            namespace = self._header.get(prefix, MAIN)
        return namespace, rest if namespace else full_title

    def redirect(self, wikitext: str, noted: str | None) -> str | None:
        """A page's target. The dump's note can be stale, but tells of a keyword unknown here."""
        written = (_ANY_REDIRECT if noted else self._redirect).match(wikitext)
        if written:
            return written[1]
        return None if wikitext.strip() else noted

    def switched_roles(self, text: str) -> list[str]:
        """Those that magic words such as __DISAMBIG__ give to a page."""
        return [
            role
            for role, word in _SWITCHES.items()
            if "_" in text and any(switch in text for switch in self.magic_words[word])
        ]

    def _template(self, written: str, depth: int = 0) -> Template:
        """The conventions count before the dump."""
        title = " ".join(written.replace("_", " ").split())
        prefix, colon, rest = title.partition(":")
        if colon and self.namespaces.get(prefix.strip().lower()) == TEMPLATE:
            title = rest.strip()
        elif colon:
            title = prefix.lstrip("#")
        template = self._conventional(title)
        if template.is_known or not self._definitions or depth > _DEEPEST:
            return template
        page = self.title(written)
        found = page and page.namespace in (MAIN, TEMPLATE) and self._definitions.get(page.text)
        return self._defined(template, Definition(*found), depth + 1) if found else template

    def _conventional(self, title: str) -> Template:
        name = title.lower()
        if name in self._functions:
            return Template(name, self._functions[name])
        if len(name) > MAX_TITLE_BYTES:
            return Template(name)
        forms = self._prints.get(name) or next(
            (forms for pattern, forms in self._families if pattern.fullmatch(name)), ()
        )
        for role, pattern in self._roles:
            # Of the templates that print, only an infobox has a role as well.
            if (not forms or role == "infobox") and (match := pattern.fullmatch(name)):
                return Template(match[1] if role == "named_language" else name, role, title, forms)
        return Template(name, None, title, forms)

    def _defined(self, template: Template, page: Definition, depth: int) -> Template:
        if page.redirect:
            return self.template(page.redirect, depth)
        called = (self.template(name, depth).role for name in page.calls)
        roles = {*self.switched_roles(" ".join(page.switches)), *called}
        if role := next((role for role in _INHERITED if role in roles), None):
            return template._replace(role=role)
        if is_printable(page.body, lambda name: self.template(name, depth).is_known):
            return template._replace(body=page.body)
        return template


def _template_name(written: str) -> str:
    return " ".join(written.replace("_", " ").lower().split())


def _forms(forms: str | list[str]) -> tuple[str, ...]:
    return (forms,) if isinstance(forms, str) else tuple(forms)


@lru_cache(16)
def _site(description: str, definitions: bytes) -> Site:
    return Site(description, definitions)


def _packed(definitions: Mapping[str, Sequence[Any]]) -> bytes:
    return zlib.compress(json.dumps(definitions).encode())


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
