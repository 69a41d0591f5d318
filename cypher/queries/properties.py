"""The other keys of users' input, as properties that a node can hold."""

import json
from collections.abc import Callable, Mapping
from typing import Any

_LONGEST_KEY = 300


def to_properties(given: Mapping[str, Any], is_ours: Callable[[str], bool]) -> dict[str, Any]:
    """A key that wikiweave itself uses on the node gets the prefix `input_`."""
    properties = {}
    for key, value in given.items():
        if not 0 < len(key) <= _LONGEST_KEY or "\0" in key:
            continue
        if is_ours(key) or key.startswith("wikiweave_"):
            while (key := f"input_{key}") in given:
                pass
        properties[key] = to_property(value)
    return properties


def to_property(value: Any) -> Any:
    """Neo4j holds scalars, and lists of one kind of them. All else becomes JSON text."""
    if isinstance(value, list):
        is_native = len(set(map(type, value))) <= 1 and all(map(_is_scalar, value))
    else:
        is_native = value is None or _is_scalar(value)
    return value if is_native else json.dumps(value, ensure_ascii=False)


def _is_scalar(value: Any) -> bool:
    return isinstance(value, str | float) or (isinstance(value, int) and value.bit_length() < 64)
