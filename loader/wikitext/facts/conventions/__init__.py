"""How each language's infoboxes name their fields, and how it writes dates: one file each."""

import re
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Final

DATES: Final = ("birth_date", "death_date", "founding_date")
_SEPARATORS = re.compile(r"[\W_]+")
_NUMBERING = re.compile(r"_?\d+(?=_|$)")
_DIGITS = re.compile(r"\d")
_WORDS = re.compile(r"[^\W\d_]+")


@cache
def source(language: str) -> tuple[str, ...]:
    """The files' texts. Most wikis copied the English names of fields, so those hold everywhere."""
    paths = (files(__name__) / f"{name}.toml" for name in dict.fromkeys(["en", language]))
    return tuple(path.read_text("utf-8") for path in paths if path.is_file())


@cache
def vocabulary_of(language: str) -> "FactVocabulary":
    return FactVocabulary(language, [tomllib.loads(text) for text in source(language)])


class FactVocabulary:
    """The keys are explained in `en.toml`."""

    def __init__(self, language: str, tables: list[dict[str, Any]]) -> None:
        def listed(key: str) -> list[str]:
            return [item for table in tables for item in table.get(key, [])]

        def by_name(key: str) -> list[tuple[str, str]]:
            return [item for table in tables for item in table.get(key, {}).items()]

        self._fold: Callable[[str], str] = str
        if language == "zh":
            from wikiweave.language.folding import simplify  # which imports numpy

            self._fold = simplify
        self._names = {
            self._key(field): name
            for name, fields in by_name("properties") + by_name("values")
            for field in [name, *fields.split(",")]
        }
        self.without_links = {name for name, _ in by_name("values")}
        self._with_places = set(map(self._key, listed("with_places")))
        self._ignored = _any_of(listed("ignored"))
        self._qualifier = _any_of(rf"\b(?:{words})\W*$" for words in listed("qualifiers"))
        self._date_words = {word.lower() for word in listed("date_words")}
        self.closing_boxes = set(listed("closing_boxes"))
        self.off_earth = _any_of(listed("off_earth"))
        self.date_templates = _any_of(listed("date_templates"))
        self.before_christ = _any_of(listed("before_christ"))
        self.doubt = _any_of(listed("doubt"))
        self.copula = _any_of(tables[-1].get("copulas", []))
        self.modified = re.compile("|".join(tables[-1].get("modified", ["(?!)"])))
        self.months = {
            name.lower(): number
            for year in listed("months")
            for number, name in enumerate(year.split(), 1)
        }
        self.dated_categories = {
            name: re.compile(f"^(?:{pattern})$", re.MULTILINE)
            for name, pattern in tables[-1].get("categories", {}).items()
        }
        self._exceptions = [
            (re.compile(pattern), names)
            for table in tables
            for pattern, names in table.get("exceptions", {}).items()
        ]
        self.name = lru_cache(1 << 16)(self._name)

    def has_place(self, field: str) -> bool:
        return self._key(field) in self._with_places

    def is_date(self, anchor: str) -> bool:
        return bool(_DIGITS.search(anchor)) and all(
            word in self.months or word in self._date_words
            for word in _WORDS.findall(anchor.lower())
        )

    def is_qualified(self, before: str) -> bool:
        """Whether the words before a link make it something other than the field's value."""
        return bool(before and self._qualifier.search(before[-40:]))

    def _key(self, field: str) -> str:
        return self._fold(_SEPARATORS.sub("", field.lower()))

    def _name(self, written: str, box: str = "") -> str:
        """A common name, else the field's own without its numbering; none for what is ignored."""
        own = _SEPARATORS.sub("_", written.lower()).strip("_")
        unnumbered = _NUMBERING.sub("", own).strip("_")
        for boxes, names in self._exceptions:
            if unnumbered in names and boxes.search(box):
                return str(names[unnumbered])
        if name := self._names.get(self._key(own)) or self._names.get(self._key(unnumbered)):
            return name
        return "" if self._ignored.search(self._fold(unnumbered)) else unnumbered


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)
