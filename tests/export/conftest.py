import pytest

from tests.saved_news import remove_saved


@pytest.fixture
def changed(weave):
    """The sample, from which whatever the test saves or adds is removed again."""
    yield weave
    remove_saved(weave)
