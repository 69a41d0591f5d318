"""What each Wikipedia's editors do by habit, which no dump states: one TOML file a wiki."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any


@dataclass(frozen=True)
class Conventions:
    """The keys are explained in `defaults.toml`."""

    link_trail: str
    variants: list[str]
    namespaces: dict[str, list[str]]
    magic_words: dict[str, list[str]]
    list_namespaces: list[str]
    lists: list[str]
    disambiguations: list[str]
    administrative: list[str]
    see_also: list[str]
    months: str
    roles: dict[str, list[str]]
    prints: dict[str, str | list[str]]
    families: dict[str, str | list[str]]


@cache
def read_file(name: str) -> dict[str, Any]:
    """A file of this folder; a wiki that has none has no habits of its own."""
    path = files(__name__) / f"{name}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.is_file() else {}


def read_conventions(wiki: str, language: str) -> Conventions:
    """The defaults, then the language's file, then the wiki's: `simple` adds to `en`."""
    merged: dict[str, Any] = {}
    for name in dict.fromkeys(["defaults", language, wiki]):
        merged = _merge(merged, read_file(name))
    return Conventions(**merged)


def _merge(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    merged = old | new
    for key in old.keys() & new.keys():
        if key in ("prints", "families"):
            merged[key] = old[key] | new[key]
        elif isinstance(old[key], dict):
            merged[key] = _merge(old[key], new[key])
        elif isinstance(old[key], list):
            merged[key] = old[key] + new[key]
    return merged
