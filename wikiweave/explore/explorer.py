"""The explorer's interface, which the Python API, the commands and the HTTP service share."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeVar, get_args

from wikiweave.errors import StaleBuildError, UsageError
from wikiweave.explore.comparison import compare
from wikiweave.explore.listing import of_concept, of_group
from wikiweave.explore.models import (
    CONCEPT_KINDS,
    KINDS,
    Among,
    Comparison,
    ConceptPage,
    Direction,
    Listing,
    Neighbourhood,
    Overview,
    Part,
    Paths,
    Search,
    Summary,
    Wiki,
)
from wikiweave.explore.neighbourhood import members, neighbourhood
from wikiweave.explore.page import concept_page
from wikiweave.explore.paths import paths
from wikiweave.explore.search import resolve, search
from wikiweave.explore.view import View
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.options import check_choice

T = TypeVar("T")

MOST_RESULTS = 200

_INTERNAL = ("Passage", "Statistic", "Build")


class Explorer:
    """Thread-safe. A concept is named by its id, a title, a page's address, or any of its names.

    Titles and abstracts are in `language` where the graph has them in it.
    """

    def __init__(self, current: Callable[[], Knowledge]) -> None:
        self._current = current

    def overview(self) -> Overview:
        """What is loaded."""
        knowledge = self._current()
        build = knowledge.build
        return Overview(
            build=build.id,
            wikis=[Wiki(**dict(wiki)) for wiki in build.wikis],
            languages=knowledge.languages(),
            counts={name: n for name, n in build.counts.items() if name not in _INTERNAL},
        )

    def search(
        self,
        text: str,
        *,
        language: str | None = None,
        limit: int = 10,
        offset: int = 0,
        exact: bool | None = None,
        among: Among = "concepts",
    ) -> Search:
        """Concepts with a name like the text, in any language; for no text, the most linked.

        `exact` keeps only the namesakes, or only the others. The `groups` to search `among` are
        categories and portals; among `all`, a list comes as a list too.
        """
        check_choice("among", frozenset([among]), get_args(Among))
        _check_limit(limit, offset)
        return self._look(
            language, lambda view: search(view, text, limit, offset, exact=exact, among=among)
        )

    def summaries(self, ids: Iterable[str], *, language: str | None = None) -> dict[str, Summary]:
        """Many concepts at once, by id. Ids that the graph lacks are left out."""
        asked = list(ids)
        found = self._look(language, lambda view: view.summaries([*view.by_id(asked).values()]))
        return {summary.id: summary for summary in found}

    def concept(self, name: str, *, language: str | None = None) -> ConceptPage:
        """Its abstract, facts, titles, names, categories, portals, lists and saved documents."""
        return self._look(language, lambda view: concept_page(view, resolve(view, name)))

    def listing(
        self,
        name: str,
        part: str,
        *,
        language: str | None = None,
        limit: int = 30,
        offset: int = 0,
    ) -> Listing:
        """A page of one of a concept's lists, or of the group with that id."""
        _check_limit(limit, offset)
        check_choice("part", frozenset([part]), get_args(Part))
        if part in ("members", "subcategories", "parents"):
            return self._look(language, lambda view: of_group(view, name, part, offset, limit))
        return self._look(
            language, lambda view: of_concept(view, resolve(view, name), part, offset, limit)
        )

    def neighbours(
        self,
        name: str,
        *,
        language: str | None = None,
        kinds: Collection[str] = CONCEPT_KINDS,
        direction: Direction = "both",
        properties: Collection[str] = (),
        limit: int = 24,
    ) -> Neighbourhood:
        """The most related of the concepts that it links to, or that link to it.

        With `properties`, only facts that have one of them count; `*` stands for any.
        """
        _check_limit(limit)
        check_choice("direction", frozenset([direction]), get_args(Direction))
        kinds = _checked_kinds(kinds)
        wanted = frozenset([properties] if isinstance(properties, str) else properties)
        return self._look(
            language,
            lambda view: neighbourhood(view, resolve(view, name), kinds, direction, wanted, limit),
        )

    def members(
        self,
        group: str,
        *,
        language: str | None = None,
        kinds: Collection[str] = CONCEPT_KINDS,
        limit: int = 24,
    ) -> Neighbourhood:
        """The most linked concepts of the category, portal or list with that id.

        The kind `category` adds the categories above and below it.
        """
        _check_limit(limit)
        kinds = _checked_kinds(kinds)
        return self._look(language, lambda view: members(view, group, kinds, limit))

    def relatedness(self, first: str, second: str, *, language: str | None = None) -> Comparison:
        """Each measure of relatedness, and the neighbours that they share."""
        return self._look(
            language, lambda view: compare(view, resolve(view, first), resolve(view, second))
        )

    def paths(
        self, first: str, second: str, *, language: str | None = None, limit: int = 6
    ) -> Paths:
        """The shortest paths along links, those through the most specific concepts first."""
        _check_limit(limit)
        return self._look(
            language, lambda view: paths(view, resolve(view, first), resolve(view, second), limit)
        )

    def _look(self, language: str | None, answer: Callable[[View], T]) -> T:
        try:
            return answer(View(self._current(), language))
        except StaleBuildError:
            return answer(View(self._current(), language))


def _check_limit(limit: int, offset: int = 0) -> None:
    if not 0 <= offset < 2**30:
        raise UsageError(f"offset cannot be {offset}. Give the number of results to skip.")
    if not 1 <= limit <= MOST_RESULTS:
        raise UsageError(f"limit cannot be {limit}. Give a number from 1 to {MOST_RESULTS}.")


def _checked_kinds(kinds: Collection[str]) -> frozenset[str]:
    chosen = frozenset([kinds] if isinstance(kinds, str) else kinds)
    check_choice("kinds", chosen, KINDS)
    return chosen
