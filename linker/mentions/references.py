"""Mentions that point to something without naming it: pronouns, and nouns like `the company`."""

import re
from functools import cache

from wikiweave.language.folding import fold

# A given mention may refer to something without naming it, which no link teaches. German and
# French pronouns fit things too, and a German noun cannot be told from a name by its case.
_PERSONAL_PRONOUNS = {
    "en": {"he", "him", "his", "himself", "she", "her", "hers", "herself"},
    "zh": {"他", "她"},
}
_OTHER_PRONOUNS = {
    "en": "i me my we us our you your it its they them their this that these those who which",
    "de": "ich wir uns du ihr er ihn ihm sein seine sie ihre ihnen es dieser diese dieses",
    "fr": "je nous tu vous il elle ils elles lui eux leur on son sa ses ce cela celui celle",
    "zh": "我 我们 你 你们 它 他们 她们 它们 其 这 那 该公司",
}
_NOUNS = {
    ("en", "organisation"): "academy agency airline army association band bank board club college "
    "commission committee company corporation council department firm foundation government "
    "institute institution laboratory ministry organisation organization parliament party school "
    "society team union university",
    ("en", "place"): "capital city continent country county district island lake mountain province "
    "region river state town village",
    ("fr", "organisation"): "association banque club comité compagnie conseil école entreprise "
    "équipe gouvernement institut ministère organisation parti société université",
    ("fr", "place"): "capitale commune fleuve île lac montagne pays province région village ville",
}


def is_personal_pronoun(name: str, language: str) -> bool:
    """Whether a mention stands for a person without naming one."""
    pronouns = _PERSONAL_PRONOUNS.get(language, set())
    return name[:1].lower() + name[1:] in pronouns


def referent_type(name: str, language: str) -> str | None:
    """The type of what a pronoun or a phrase like `the state university` refers to, else None."""
    if is_personal_pronoun(name, language):
        return "person"
    return _noun_types(language).get(name.split()[-1]) if name.islower() else None


def is_reference(name: str, language: str) -> bool:
    """Whether a mention points to something without naming it, as `she` and `the company` do."""
    lower = name[:1].lower() + name[1:]
    if len(name) > 1 and name.isupper():
        return False
    return (
        referent_type(lower if " " in name else name, language) is not None
        or (lower if name.isascii() else fold(lower)) in _OTHER_PRONOUNS.get(language, "").split()
    )


@cache
def _noun_types(language: str) -> dict[str, str]:
    lists = ((type, nouns) for (own, type), nouns in _NOUNS.items() if own == language)
    singulars = {noun: type for type, nouns in lists for noun in nouns.split()}
    return singulars | {re.sub("y$", "ie", noun) + "s": type for noun, type in singulars.items()}
