"""Where on Earth the subject is, in degrees north and east."""

import re
from collections.abc import Iterator, Sequence

from wikiweave.loader.wikitext.calls import CALL
from wikiweave.loader.wikitext.characters import decode_entities
from wikiweave.loader.wikitext.facts.boxes import Box, Field, arguments, template_of
from wikiweave.loader.wikitext.facts.conventions import FactVocabulary
from wikiweave.loader.wikitext.site import Site

Location = tuple[float, float]

_PART = re.compile(r"[-−]?\d{1,3}(?:[.,]\d+)?(?!\d)|(?<![^\W\d_])[NSEWOnsewo](?![^\W\d_])")
_ANGLE = re.compile(rf"(?:{_PART.pattern}|[\s/°º′″'\"\x01+.])++")
_OTHER_GLOBE = re.compile(r"globe ?[:=] ?(?!earth)\w", re.IGNORECASE)
_OF_THE_ARTICLE = re.compile(r"title|\b(?:it|ti|t)\b")
_LONGEST = 500


def find_location(
    site: Site, vocabulary: FactVocabulary, fields: Sequence[Field], boxes: Sequence[Box]
) -> Location | None:
    if any(vocabulary.off_earth.search(box) for box in {field.box for field in fields}):
        return None
    return next(filter(None, _candidates(site, vocabulary, fields, boxes)), None)


def _candidates(
    site: Site, vocabulary: FactVocabulary, fields: Sequence[Field], boxes: Sequence[Box]
) -> Iterator[Location | None]:
    calls = [box for box in boxes if box.role == "coordinates"]
    for box in calls:
        if _is_of_the_article(box.name, box.call):
            yield _of_call(vocabulary, box.call)
    for field in fields:
        if field.name == "coordinates":
            inner = CALL.search(field.value)
            yield _of_call(vocabulary, inner[0]) if inner else _of_pair(field.value)
        elif "title" in field.value and (inner := CALL.search(field.value)):
            name, role = template_of(site, inner[0])
            if role == "coordinates" and _is_of_the_article(name, inner[0]):
                yield _of_call(vocabulary, inner[0])
    yield _of_fields({field.name: field.value for field in reversed(fields)})
    if len(calls) == 1 and calls[0].in_lead and not any(f.name == "birth_date" for f in fields):
        yield _of_call(vocabulary, calls[0].call)


def _is_of_the_article(name: str, call: str) -> bool:
    """Coordinates in a sentence or a table are of whatever that mentions."""
    named = {key.strip().lower(): value for key, value in arguments(call)}
    german = "ns" in named and ("article" in named or "text" not in named)
    return german or "title" in name or bool(_OF_THE_ARTICLE.search(named.get("display", "")))


def _of_call(vocabulary: FactVocabulary, call: str) -> Location | None:
    if _OTHER_GLOBE.search(call):
        return None
    given = arguments(call)
    unnamed = [value for key, value in given if not key and _ANGLE.fullmatch(value)]
    named = {vocabulary.name(key): value for key, value in given if key}
    return _of_fields(named) or _of_pair("/".join(unnamed))


def _of_pair(text: str) -> Location | None:
    """Like `52/31/N/13/24/E` or `52.52, 13.4`."""
    if len(text) > _LONGEST or not _ANGLE.fullmatch(text := text.replace(", ", " ")):
        return None
    parts = _PART.findall(text)
    half = next((i + 1 for i, part in enumerate(parts) if part in "NSns"), len(parts) // 2)
    return _location(parts[:half], parts[half:])


def _of_fields(values: dict[str, str]) -> Location | None:
    def parts(axis: str) -> list[str]:
        names = (axis, f"{axis}_minutes", f"{axis}_seconds", f"{axis}_side")
        text = "/".join(values.get(name, "")[:_LONGEST] for name in names)
        text = decode_entities(text)
        return _PART.findall(text) if _ANGLE.fullmatch(text) else []

    if "latitude" not in values:
        return None
    return _location(parts("latitude"), parts("longitude"))


def _location(north: list[str], east: list[str]) -> Location | None:
    latitude, longitude = _degrees(north, "N", "S"), _degrees(east, "E", "W")
    if latitude is None or longitude is None or latitude == longitude == 0:
        return None
    return (latitude, longitude) if abs(latitude) <= 90 and abs(longitude) <= 180 else None


def _degrees(parts: list[str], positive: str, negative: str) -> float | None:
    """An `O` is east in German and west in French, and so makes no location."""
    side = parts[-1].upper() if parts and parts[-1].isalpha() else ""
    digits = parts[: -1 if side else None]
    if side not in ("", positive, negative) or not 0 < len(digits) <= 3:
        return None
    if any(map(str.isalpha, digits)):
        return None
    numbers = [float(part.replace(",", ".").lstrip("-−")) for part in digits]
    if any(number > 60 for number in numbers[1:]):
        return None
    degrees = round(sum(number / 60**place for place, number in enumerate(numbers)), 6)
    return -degrees if side == negative or digits[0][0] in "-−" else degrees
