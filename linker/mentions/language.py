"""Tell which language a text is in: one of the graph's, unless it clearly is in another."""

import math
import re
from functools import cache
from typing import Any

from wikiweave.language.tokens import HAS_HAN, tokenize
from wikiweave.language.words import words
from wikiweave.linker.knowledge.base import Knowledge

_SAMPLE = 1_000
_KANA = re.compile("[\u3041-\u30fa]")
_COMMON_WORD = 0.001  # the share of a wiki's articles that have it
_FAMILIAR = 0.6  # the share of common words from which a text needs no identifier

# The identifier's log likelihoods. It knows 140 languages and favours none, so a short text often
# fits a small neighbour of its own language best.
_WIDESPREAD = {
    "ar", "cs", "da", "de", "el", "en", "es", "fa", "fi", "fr", "he", "hi", "hu", "id", "it", "ja",
    "ko", "nl", "no", "pl", "pt", "ro", "ru", "sv", "th", "tr", "uk", "vi", "zh",
}  # fmt: skip
_WIDESPREAD_BONUS = 10
_NAMES_WEIGHT = 0.1  # `Olaf Scholz visits Düsseldorf` is English
_CLEAR_LEAD = 4  # over the graph's languages, divided by the root of the text's length in bytes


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
    """A language that the graph has text or names in, unless the text is clearly in another.

    The graph's own stop words settle most texts, and know languages that the identifier does not.
    """
    languages = knowledge.languages()
    loaded = list(filter(knowledge.has_text, languages))
    text = text[:_SAMPLE]
    tokens = tokenize(text)
    if not tokens.strings:
        return languages[0]
    han = len(HAS_HAN.findall(text)) / len(tokens.strings)
    if han > 0.5 and "zh" in languages and "ja" not in languages and not _KANA.search(text):
        return "zh"
    # Names say little of the language around them.
    plain = " ".join(word for word in tokens.strings if word.isalpha() and not word[0].isupper())
    if len(languages) == 1 and _is_familiar(plain or text, languages[0], knowledge):
        return languages[0]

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
    by_words = dict(_identifier().rank(f" {plain} ")) if plain and len(languages) > 1 else scores

    def likelihood(language: str) -> float:
        if language not in scores:
            return -math.inf
        return float(by_words[language] + _NAMES_WEIGHT * scores[language])

    likeliest = max(languages, key=likelihood)
    return foreign_language(text, plain, likeliest, scores) or likeliest


def _is_familiar(text: str, language: str, knowledge: Knowledge) -> bool:
    """Whether to spare the identifier, which takes half a second to load."""
    tokens, vocabulary = tokenize(text), knowledge.vocabulary(language)
    if text.isascii() and (len(tokens.strings) < 3 or not text.islower()):
        return True  # names, or too little to tell
    frequencies = vocabulary.frequency(words(text, tokens, language).ids)
    common = frequencies > max(1, _COMMON_WORD * vocabulary.articles)
    return bool(common.sum() >= _FAMILIAR * len(common))


def foreign_language(text: str, plain: str, own: str, scores: dict[str, float]) -> str | None:
    """A language that is far likelier than the graph's `own`, also by the `plain` words alone."""
    best = max(scores, key=lambda code: scores[code] + _WIDESPREAD_BONUS * (code in _WIDESPREAD))
    if best == "zxx" or own not in scores:  # the code for what is no language
        return None
    lead = scores[best] - scores[own] - _WIDESPREAD_BONUS * (best not in _WIDESPREAD)
    if lead < _CLEAR_LEAD * math.sqrt(len(text.encode())):
        return None
    if not plain:  # names alone, which only another script gives away
        return None if re.search("[A-Za-z]", text) else best
    without_names = dict(_identifier().rank(plain))
    return best if without_names[best] > without_names[own] else None
