"""Days, weeks, months or years, over which documents are counted."""

from typing import NamedTuple, get_args

import numpy as np

from wikiweave.errors import LimitError
from wikiweave.own.findings.counts import Days, Ints
from wikiweave.own.findings.models import Unit

MOST_PERIODS = 20_000

_READABLE = 92  # periods, which are a quarter's days
_CODES = {"day": "D", "week": "W", "month": "M", "year": "Y"}
_TO_THURSDAY = np.timedelta64(3, "D")  # on which numpy's weeks begin


class Periods(NamedTuple):
    unit: Unit
    starts: Days  # without gaps
    places: Ints  # in `starts`, of each day

    def total(self, weights: Ints | None = None) -> list[int]:
        sums: list[int] = np.bincount(self.places, weights, len(self.starts)).astype(int).tolist()
        return sums


def periods_of(days: Days, unit: Unit | None) -> Periods:
    if not len(days):
        return Periods(unit or "day", days, np.zeros(0, int))
    unit = unit or _fitting(days)
    periods = _rounded(days, unit)
    if _length(periods) > MOST_PERIODS:
        raise LimitError(
            f"The dates span over {MOST_PERIODS:,} {unit}s. Choose a longer unit, or fewer dates."
        )
    first = periods.min()
    starts = (first + np.arange(_length(periods))).astype("datetime64[D]")
    return Periods(unit, starts - _shift(unit), (periods - first).astype(int))


def _fitting(days: Days) -> Unit:
    """The shortest that is easy to take in, and no shorter than the dates are exact."""
    if days.min() != days.max():
        coarse: tuple[Unit, ...] = ("year", "month")
        for unit in coarse:
            periods = _rounded(days, unit)
            if (periods == days).all() and _length(periods) <= _READABLE:
                return unit
    units: tuple[Unit, ...] = get_args(Unit)
    return next((unit for unit in units if _length(_rounded(days, unit)) <= _READABLE), "year")


def _rounded(days: Days, unit: Unit) -> Days:
    return (days + _shift(unit)).astype(f"datetime64[{_CODES[unit]}]")


def _shift(unit: Unit) -> np.timedelta64:
    return _TO_THURSDAY if unit == "week" else np.timedelta64(0, "D")


def _length(periods: Days) -> int:
    return int((periods.max() - periods.min()).astype(int)) + 1
