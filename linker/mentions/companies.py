"""The legal forms that end the names of companies."""

from typing import Final

LEGAL_FORMS: Final = frozenset({
    "inc", "incorporated", "corp", "corporation", "co", "company", "ltd", "limited", "plc", "llc",
    "llp", "lp", "pty", "ag", "gmbh", "kg", "se", "sa", "spa", "nv", "bv", "ab", "asa", "oy",
})  # fmt: skip


def is_company(key: str) -> bool:
    """Whether a name ends in a legal form."""
    name, _, last = key.rpartition(" ")
    return bool(name) and last in LEGAL_FORMS
