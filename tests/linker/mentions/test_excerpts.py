from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from wikiweave.linker.mentions import excerpts


@st.composite
def texts_with_spans(draw):
    text = draw(st.text("ab .\n北。🎉", min_size=1, max_size=200))
    starts = draw(st.lists(st.integers(0, len(text) - 1), max_size=20))
    return text, [(a, draw(st.integers(a + 1, min(a + 30, len(text))))) for a in starts]


@given(texts_with_spans())
def test_excerpts_cover_the_text_and_cut_no_mention(case):
    text, spans = case
    with patch.multiple(excerpts, MOST_CHARACTERS=20, MOST_NAMES=3):
        parts = list(excerpts.split(text, "en", spans))
    ends = [part.offset for part in parts[1:]] + [len(text)]
    assert (
        "".join(part.text[: end - part.offset] for part, end in zip(parts, ends, strict=True))
        == text
    )
    found = [(a + part.offset, b + part.offset) for part in parts for a, b in part.given]
    assert found == sorted(set(spans))
    assert all(b <= len(part.text) for part in parts for _, b in part.given)


def test_a_list_of_names_is_cut_by_their_number():
    text = " ".join(f"{number:04}" for number in range(1000))
    spans = [(start, start + 4) for start in range(0, len(text), 5)]
    sizes = [len(part.given) for part in excerpts.split(text, "en", spans)]
    assert sum(sizes) == 1000
    assert max(sizes) <= excerpts.MOST_NAMES + 1
