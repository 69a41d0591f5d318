from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.own.findings.dates import date_keys, read_dates


def days(*texts, language="en"):
    return read_dates(("news", language, [text]) for text in texts).days


@pytest.mark.parametrize(
    ("text", "language"),
    [
        *((text, "en") for text in (
            "2026-03-25", " 2026-03-25T23:30:00-08:00", "2026-3-25 9:05", "2026/03/25", "20260325",
            "20260325.0", "25.03.2026", "25/3/2026", "3/25/26 2:03 PM", "25-Mar-26",
            "March 25, 2026", "25th of MARCH 2026", "Mar. 25, 2026 at 10:00",
            "Wed, 25 Mar 2026 10:00:00 GMT", "Wed Mar 25 20:19:24 +0000 2026", "1774440000",
            "1774440000123", "1774440000.5", "2026.03.25",
        )),
        ("25. März 2026", "de"), ("mer. 25 mars 2026", "fr"), ("25 de marzo de 2026", "es"),
        ("25 марта 2026 г.", "ru"), ("2026年3月25日 10:30", "zh"), ("25 Mar 2026", "zh-min-nan"),
    ],
)  # fmt: skip
def test_spellings(text, language):
    assert days(text, language=language) == [date(2026, 3, 25)]


def test_months_and_years_give_their_first_day():
    assert set(days("2026-03", "March 2026", "03/2026")) == {date(2026, 3, 1)}
    assert days("2026") == [date(2026, 1, 1)]


def test_what_is_no_date():
    assert set(days("", "soon", "7", "2026-02-30", "13/13/2026", "0001-01-01", "10:30")) == {None}


def test_the_collection_shows_the_order_of_day_and_month():
    rows = [("uk", "05/01/2026"), ("uk", "25/01/2026"), ("us", "05/01/2026"), ("us", "1/25/2026")]
    rows += [("open", "05/01/2026"), ("open", "05.01.2026"), ("open", "05/05/2026")]
    dated = read_dates((collection, "en", [text]) for collection, text in rows)
    assert [day.month for day in dated.days] == [1, 1, 5, 1, 5, 1, 5]
    assert dated.guessed == [False] * 4 + [True, True, False]


def test_which_keys_hold_dates():
    keys = ["Update", "Pub Date", "candidate", "DATE", "birth_date", "issueDate", "Published_At"]
    assert date_keys(keys) == ["DATE", "Published_At", "Pub Date", "issueDate"]


@given(st.text("0123456789-/.: TZ+年月²٣Mar", max_size=30), st.text(max_size=6))
def test_any_text_gives_a_day_or_none(text, language):
    [day] = days(text, language=language)
    assert day is None or 1000 <= day.year < 3000
