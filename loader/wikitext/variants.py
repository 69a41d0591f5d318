"""The -{ }- markup of wikis that convert between scripts, above all the Chinese one."""

import re
from collections.abc import Sequence

from wikiweave.loader.wikitext.characters import GAP

_RULE = re.compile(r"-\{([^{}]*+)\}-")
_FLAGS = re.compile(r"([A-Za-z; -]*+)\|")
_BRANCH = re.compile(r"(?:^|;)\s*+(?:[^;:=]*+=>\s*+)?([a-z]{2,3}(?:-[a-z]++)?)\s*+:", re.IGNORECASE)
_SILENT_FLAGS = frozenset("HT-DN")
_NESTING = 3


def choose_variants(text: str, variants: Sequence[str]) -> str:
    """Keep of each rule the branch that comes first in `variants`."""
    for _ in range(_NESTING if variants else 0):
        text = _RULE.sub(lambda rule: GAP + _shown(rule[1], variants) + GAP, text)
    return text


def _shown(rule: str, variants: Sequence[str]) -> str:
    if flags := _FLAGS.match(rule):
        rule = rule[flags.end() :]
        given = {flag.strip() for flag in flags[1].split(";")}
        if given & _SILENT_FLAGS:
            return ""
        if "R" in given:
            return rule
    before, *parts = _BRANCH.split(rule)
    branches = dict(zip(map(str.lower, parts[::2]), parts[1::2], strict=True))
    if not before:
        for variant in variants:
            if variant in branches:
                return branches[variant].strip().removesuffix(";")
    return rule
