"""A spaCy pipeline or a Hugging Face token classifier in the place of the wiki's own tagger."""

import threading
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from wikiweave.errors import ModelError
from wikiweave.linker.arrays import Floats
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tags import ADJECTIVE, Tag, log_probabilities

Entity = tuple[int, int, str, float]  # start, end, label, probability
Recogniser = Callable[[list[str]], Iterator[list[Entity]]]

_KINDS = {
    label: kind
    for kind, labels in {
        "person": "per pers person people prs persname ps",
        "organisation": "org organisation organization orgname corporation company group og",
        "place": "loc location gpe fac facility place placename geogname building lc",
        "adjective": "norp nat_rel_pol",
    }.items()
    for label in labels.split()
}
_NO_NAMES = frozenset({
    "date", "time", "datetime", "percent", "money", "quantity", "ordinal", "cardinal",
    "numeric_value", "period", "dt", "ti", "qt",
})  # fmt: skip
_SUREST = 0.999
_UNSCORED = 0.95  # spaCy gives no probabilities
_OVERLAP = 64  # tokens that two windows of a long text share


class OutsideTagger:
    """Thread-safe."""

    def __init__(self, recognise: Recogniser) -> None:
        self._recognise = recognise
        self._lock = threading.Lock()

    def __call__(self, excerpts: Sequence[Excerpt]) -> list[list[Tag]]:
        with self._lock:
            found = list(self._recognise([excerpt.text for excerpt in excerpts]))
        return [list(_tags(*its)) for its in zip(excerpts, found, strict=True)]


def _whole(text: str, entities: list[Entity]) -> list[Entity]:
    """A model that labels pieces of words may cut `U.S.` in two."""
    whole: list[Entity] = []
    for start, end, label, probability in sorted(entities):
        follows = whole and whole[-1][2] == label and text[whole[-1][1] : start] in ("", ".")
        if follows and text[start].isascii():
            start, _, _, earlier = whole.pop()
            probability = min(earlier, probability)
        whole.append((start, end, label, probability))
    return whole


def _kinds(kind: str, probability: float) -> Floats:
    """Most models have one label for adjectives and for other names; the link will tell."""
    kinds = log_probabilities(kind, min(probability, _SUREST))
    if kind == "other":
        kinds[ADJECTIVE] = 0
    return kinds


def _tags(excerpt: Excerpt, entities: list[Entity]) -> Iterator[Tag]:
    done = 0
    for start, end, label, probability in sorted(entities):
        first, last = excerpt.tokens_of((max(start, done), end))
        if last <= first or label.lower() in _NO_NAMES:
            continue
        kind = _KINDS.get(label.lower(), "other")
        # Some models take an article or a possessive for a part of the name.
        if last - first > 1 and excerpt.tokens.strings[first] == "the":
            first += 1
        if last - first > 1 and excerpt.folded[last - 1] == "s" and kind in ("person", "place"):
            last -= excerpt.gap_before(last - 1) in ("'", "’")
        start, done = excerpt.name_span(first, last)
        yield Tag(start, done, round(probability, 2), _kinds(kind, probability))


@lru_cache(2)
def outside_tagger(model: str) -> OutsideTagger:
    """By the name of an installed spaCy pipeline or of a model on the hub, or by its folder."""
    is_package = model.isidentifier() and not Path(model).exists()
    is_spacy = is_package or (Path(model) / "config.cfg").is_file()
    library, extra = ("spacy", "spacy") if is_spacy else ("transformers", "transformers")
    if not find_spec(library):
        raise ModelError(f"The tagger {model} needs {library}. Install wikiweave[{extra}].")
    try:
        return OutsideTagger(_spacy(model) if is_spacy else _transformers(model))
    except (OSError, ValueError, ImportError) as error:
        cause = str(error).strip().partition("\n")[0]
        raise ModelError(
            f"The tagger {model} cannot be loaded: {cause} Name an installed spaCy pipeline, a "
            "token classifier on the Hugging Face hub as OWNER/NAME, or the folder of either."
        ) from error


def _spacy(model: str) -> Recogniser:
    import spacy

    nlp = spacy.load(model)
    finders = [name for name in nlp.pipe_names if "doc.ents" in nlp.get_pipe_meta(name).assigns]
    if not finders:
        raise ValueError("It finds no entities.")

    def recognise(texts: list[str]) -> Iterator[list[Entity]]:
        for doc in nlp.pipe(texts):
            yield [(each.start_char, each.end_char, each.label_, _UNSCORED) for each in doc.ents]

    return recognise


def _transformers(model: str) -> Recogniser:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    classify = transformers.pipeline("token-classification", model, aggregation_strategy="first")
    config, tokenizer = classify.model.config, classify.tokenizer
    if all(label.startswith("LABEL_") for label in config.id2label.values()):
        raise ValueError("It was not trained to find names.")
    tokenizer.model_max_length = min(tokenizer.model_max_length, config.max_position_embeddings - 2)
    overlap = min(_OVERLAP, tokenizer.model_max_length // 4)

    def recognise(texts: list[str]) -> Iterator[list[Entity]]:
        for text in texts:
            found = classify(text, stride=overlap) if text.strip() else []
            entities = [(e["start"], e["end"], e["entity_group"], float(e["score"])) for e in found]
            yield _whole(text, entities)

    return recognise
