"""What the capitals of given mentions say."""

import pytest

from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.tags import Tag
from wikiweave.linker.mentions.terms import LongerForms, gather_terms


@pytest.mark.parametrize(
    ("text", "free", "embedded"),
    [
        ("Rain closed the harbour.", True, False),
        ('It was late. "Rain closed the harbour."', True, False),
        ("Harbour Closed by Rain for a Third Day", True, False),
        ("We saw Rain live last year.", False, False),
        ("They met Mr. Rain in Oslo.", False, False),
        ("They played Rain twice.", False, False),
        ("They played Purple Rain twice.", False, True),
    ],
)
def test_a_capital_marks_a_name_only_where_a_word_would_have_none(text, free, embedded):
    span = text.index("Rain"), text.index("Rain") + 4
    (term,) = gather_terms(Excerpt(text, "en", [span]), [Tag(*span)], [], LongerForms())
    assert (term.free_capital, term.embedded) == (free, embedded)
