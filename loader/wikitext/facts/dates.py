"""Dates of birth, death and founding, in ISO 8601 and only as exact as the article is.

An uncertain date, such as `c. 1200` or `1200 or 1201`, is none.
"""

import calendar
import re
from collections.abc import Sequence

from wikiweave.loader.wikitext.calls import CALL
from wikiweave.loader.wikitext.characters import GAP
from wikiweave.loader.wikitext.facts.boxes import Field, arguments
from wikiweave.loader.wikitext.facts.conventions import DATES, FactVocabulary

_LONGEST = 300
_HAS_DIGIT = re.compile(r"\d").search
_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?([^\[\]]*+)\]\]")
_BLANKS = re.compile(rf"(?:[\s{GAP}]|''+|&nbsp;)+")
_ASIDE = re.compile(r"[(（][^()（）]*+[)）]")
_YEAR = r"(?P<year>\d{1,4})(?!\d)"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|er|\.?[º°]|\.)?"
_MONTH = r"(?P<month>[^\W\d_]{3,})\.?"
_OF = r"(?: (?:de|del|of))? "
_FORMS = [
    re.compile(form)
    for form in (
        rf"{_DAY}{_OF}{_MONTH},?{_OF}{_YEAR}",
        rf"{_MONTH} {_DAY} ?,? {_YEAR}",
        r"(?P<year>\d{3,4})[- ](?P<month>\d{1,2})(?!\d)(?:[- ](?P<day>\d{1,2})(?!\d))?",
        r"(?P<day>\d{1,2})[. ](?P<month>\d{1,2})[. ](?P<year>\d{3,4})(?!\d)",
        rf"(?P<bc>(?:公元|西元|紀元)?前)?{_YEAR} ?年 ?"
        r"(?:(?P<month>\d{1,2}) ?月 ?(?:(?P<day>\d{1,2}) ?日)?)?",
        rf"{_MONTH},?{_OF}{_YEAR}",
        _YEAR,
    )
]
_RUNS_ON = re.compile(r"\w|[.,]\d| ?(?:[?？/]|[-–—] ?\d|\(\?\))")


def find_dates(
    vocabulary: FactVocabulary, fields: Sequence[Field], categories: Sequence[str]
) -> dict[str, str | None]:
    dates: dict[str, str | None] = dict.fromkeys(DATES)
    for field in fields:
        if field.name in DATES:
            date, known = read_date(vocabulary, field.value), dates[field.name] or ""
            if date and date.startswith(known):
                dates[field.name] = date
    listed = "\n".join(filter(_HAS_DIGIT, categories))
    for name, pattern in vocabulary.dated_categories.items():
        if listed and not dates[name]:
            # An article on two brothers is in two categories of births.
            years = {match[match.lastindex or 0] for match in pattern.finditer(listed)}
            dates[name] = years.pop().zfill(4) if len(years) == 1 else None
    return dates


def read_date(vocabulary: FactVocabulary, wikitext: str) -> str | None:
    """The date with which the text begins, or else a whole one that it has in brackets."""
    text = _BLANKS.sub(" ", _LINK.sub(r"\1", _without_calls(vocabulary, wikitext[:_LONGEST])))
    text = text.strip(" *")
    if date := _leading_date(vocabulary, _ASIDE.sub("", text.replace("(?)", "?")).strip()):
        return date
    inside = (_leading_date(vocabulary, aside[1:-1]) for aside in _ASIDE.findall(text))
    return next((date for date in inside if date and date.count("-") > 1), None)


def _without_calls(vocabulary: FactVocabulary, text: str) -> str:
    """Templates for dates take the year, month and day as their first arguments, in some order."""

    def parts(call: re.Match[str]) -> str:
        if not vocabulary.date_templates.search(call[1]):
            return " ? " if vocabulary.doubt.match(call[1].strip()) else " "
        written = [(key.strip(), value) for key, value in arguments(call[0])]
        named = [dict(written).get(key, "").strip() for key in ("year", "month", "day")]
        given = [_without_calls(vocabulary, text).strip() for key, text in written if not key]
        given = given or named
        # The later numbers of `{{death year and age|1955|1879}}` are of the birth.
        years = [index for index, part in enumerate(given) if len(part) > 2 and part.isdecimal()]
        return f" {' '.join(filter(None, given[: min([3, *years[1:]])]))}; "

    return CALL.sub(parts, text) if "{{" in text else text


def _leading_date(vocabulary: FactVocabulary, text: str) -> str | None:
    for form in _FORMS:
        if not (match := form.match(text)):
            continue
        parts, rest = match.groupdict(), text[match.end() :]
        written = parts.get("month") or "0"
        month = int(written) if written.isdecimal() else vocabulary.months.get(written.lower())
        if month is None:
            continue
        early = parts.get("bc") or vocabulary.before_christ.match(rest.lstrip())
        unspaced = "年" in match[0]
        if vocabulary.doubt.match(rest.lstrip()) or (_RUNS_ON.match(rest) and not unspaced):
            return None
        if len(parts["year"]) < 3 and not (early or parts.get("day")):
            return None
        year = 1 - int(parts["year"]) if early else int(parts["year"])
        return _iso(year, month, int(parts.get("day") or 0))
    return None


def _iso(year: int, month: int, day: int) -> str | None:
    """The year 0 is 1 BC."""
    if month > 12 or year > 2200:
        return None
    text = f"{'-' * (year < 0)}{abs(year):04}"
    if not month:
        return text
    if not 0 < day <= calendar.monthrange(year, month)[1]:
        return f"{text}-{month:02}"
    return f"{text}-{month:02}-{day:02}"
