"""Tell which of a graph's languages a text is in."""

import re
from functools import cache
from typing import Any

from wikiweave.language.tokens import HAS_HAN, tokenize
from wikiweave.language.words import words
from wikiweave.linker.knowledge.base import Knowledge

_SAMPLE = 1_000


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)


def language_of(text: str, named: str | None, knowledge: Knowledge) -> str:
    """The graph's code for a language as users write it (`de-AT`, `simple`), else by the text."""
    code = (named or "").strip().lower().replace("_", "-")
    code = next((wiki.language for wiki in knowledge.build.wikis if wiki.wiki == code), code)
    if code in knowledge.build.names:
        return code
    code = code.partition("-")[0]
    # `English`, `eng` or `中文` is no code that a wiki has, so the text decides.
    known = code in knowledge.build.names or re.fullmatch("[a-z]{2}", code)
    return code if known else identify(text, knowledge)


def identify(text: str, knowledge: Knowledge) -> str:
    """One of the languages that the graph has text or names in.

    Its own stop words settle most texts, and know languages that the identifier does not.
    """
    languages = knowledge.languages()
    loaded = list(filter(knowledge.has_text, languages))
    text = text[:_SAMPLE]
    tokens = tokenize(text)
    if len(languages) == 1 or not tokens.strings:
        return languages[0]
    han = len(HAS_HAN.findall(text)) / len(tokens.strings)
    if han > 0.5 and "zh" in languages and "ja" not in languages:
        return "zh"

    def familiarity(language: str) -> tuple[float, float]:
        """The shares of the text's words that are stop words, and that the wiki has at all."""
        ids, vocabulary = words(text, tokens, language).ids, knowledge.vocabulary(language)
        total = len(tokens.strings)
        return (vocabulary.idf(ids) == 0).sum() / total, (
            vocabulary.frequency(ids) > 1
        ).sum() / total

    shares = {language: familiarity(language) for language in loaded if language != "zh" or han}
    ranked = sorted(shares, key=lambda language: -sum(shares[language]))
    if ranked:
        stop, known = shares[ranked[0]]
        runner_up = sum(shares[ranked[1]]) if len(ranked) > 1 else 0
        if stop >= 0.2 and known >= 0.85 and stop + known > runner_up + 0.2:
            return ranked[0]
    scores = dict(_identifier().rank(text))
    if ranked and ranked[0] not in scores:
        return ranked[0]
    return max(languages, key=lambda language: scores.get(language, -float("inf")))
