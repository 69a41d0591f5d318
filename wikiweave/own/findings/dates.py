"""The day of a document, from whichever column has it and however that is spelled."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

# The first that a document has counts. Any other name with the word `date` or `day` follows.
_KEYS = (
    "date", "datum", "fecha", "data", "дата", "日期", "日付", "published", "publishedat",
    "publicationdate", "publisheddate", "publishdate", "datepublished", "pubdate", "posted",
    "postedat", "sent", "datetime", "timestamp", "created", "createdat", "createdutc", "time",
    "发布时间", "时间", "month", "year",
)  # fmt: skip
_DATE_WORD = re.compile(r"(?<![a-zA-Z])(?i:date|datum|day)(?![a-z])|(?<=[a-z])Date(?![a-z])")
_NOT_OF_DOCUMENTS = re.compile("birth|death|founding|^wikiweave_", re.IGNORECASE)

_LONGEST = 100
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?!\d)")
_TIME = re.compile(r"(?<!\d)t?\d{1,2}[:时時]\d\d.*?(?=\s[12]\d{3}$|$)")
_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_YEARS = range(1000, 3000)
_EPOCH = date(1970, 1, 1)


class Reading(NamedTuple):
    """A text's day if days come before months, and if months come first. Mostly they are one."""

    day_first: date | None
    month_first: date | None


class Dated(NamedTuple):
    days: list[date | None]
    guessed: list[bool]  # whether nothing showed the order of day and month


def date_keys(keys: Iterable[str]) -> list[str]:
    """Those that may hold a document's date, the likeliest first."""
    ranked = []
    for key in keys:
        plain = re.sub(r"[\W_]", "", key.casefold())
        if plain in _KEYS:
            ranked.append((_KEYS.index(plain), key))
        elif _DATE_WORD.search(key) and not _NOT_OF_DOCUMENTS.search(key):
            ranked.append((len(_KEYS), key))
    return [key for _, key in sorted(ranked)]


def read_dates(documents: Iterable[tuple[str, str | None, Sequence[str | None]]]) -> Dated:
    """From each document's collection, language, and values of the `date_keys`.

    `05/01/2026` is read like the dates of its collection that can be read only one way.
    """
    found, votes = [], Counter[str]()
    for collection, language, values in documents:
        text, reading = _first_date(values, language)
        votes[collection] += bool(reading.day_first) - bool(reading.month_first)
        found.append((collection, reading, "/" in text and language == "en"))
    dated = Dated([], [])
    for collection, (day_first, month_first), looks_american in found:
        vote = votes[collection]
        is_month_first = vote < 0 or (vote == 0 and looks_american)
        dated.days.append(month_first or day_first if is_month_first else day_first or month_first)
        is_open = bool(day_first and month_first) and day_first != month_first
        dated.guessed.append(is_open and vote == 0)
    return dated


def _first_date(values: Sequence[str | None], language: str | None) -> tuple[str, Reading]:
    for text in values:
        if text and len(text) <= _LONGEST:
            reading = _read(text[:10] if _ISO.match(text) else text, language)
            if any(reading):
                return text, reading
    return "", Reading(None, None)


@lru_cache(maxsize=20_000)
def _read(text: str, language: str | None) -> Reading:
    """The day as it is written, whatever time zone follows. A month or year gives its first."""
    text = text.strip().casefold()
    if re.fullmatch(r"\d+(\.0+)?|\d{9,}\.\d+", text):
        day = _of_number(text.partition(".")[0])
        return Reading(day, day)
    tokens = _TOKEN.findall(_TIME.sub(" ", text))
    numbers = [token for token in tokens if token.isdecimal()]
    months = _months(language)
    # A weekday comes first, and may look like a month, as the French `mar.` does.
    month = next((months[token] for token in reversed(tokens) if token in months), None)
    match numbers:
        case [year] if month and len(year) == 4:
            day = _day(year, month, 1)
        case [year, number] if month and len(year) == 4:
            day = _day(year, month, number)
        case [number, year] if month:
            day = _day(year, month, number)
        case [year, first, second] if len(year) == 4:
            day = _day(year, first, second)
        case [first, second, year]:
            return Reading(_day(year, second, first), _day(year, first, second))
        case [year, number] if len(year) == 4:
            day = _day(year, number, 1)
        case [number, year] if len(year) == 4:
            day = _day(year, number, 1)
        case _:
            day = None
    return Reading(day, day)


def _of_number(digits: str) -> date | None:
    """A year, a day like 20260105, or Unix time in seconds or milliseconds."""
    if len(digits) == 4:
        return _day(digits, 1, 1)
    if len(digits) == 8:
        return _day(digits[:4], digits[4:6], digits[6:])
    if len(digits) in (9, 10, 12, 13):
        return _EPOCH + timedelta(seconds=int(digits[:-3] if len(digits) > 10 else digits))
    return None


def _day(year: str, month: str | int, day: str | int) -> date | None:
    number = int(year)
    if len(year) == 2:
        number += 1900 if number >= 69 else 2000  # as POSIX has it
    try:
        return date(number, int(month), int(day)) if number in _YEARS else None
    except (ValueError, OverflowError):
        return None


@lru_cache(maxsize=100)
def _months(language: str | None) -> dict[str, int]:
    """By their long and short names, in English and in the language."""
    months = {"sept": 9}
    for code in (language or "en", "en"):
        try:
            contexts = Locale.parse(code, sep="-").months.values()
        except (UnknownLocaleError, ValueError):
            continue
        for widths in contexts:
            for width in ("abbreviated", "wide"):
                for number, name in widths[width].items():
                    words = _TOKEN.findall(name.casefold())
                    if not any(map(str.isdecimal, words)):
                        months[words[-1]] = number
    return months
