"""What the graph shows of its input: what was left out, and what cannot have been meant."""

from collections import Counter, defaultdict

from duckdb import DuckDBPyConnection

from wikiweave.errors import InputError
from wikiweave.loader.graph.scratch import column, script

_SWAPPED = """
WITH articles AS (SELECT wiki, title FROM resolved WHERE namespace = 0)
SELECT language, l.wiki FROM lexicons l
LEFT JOIN articles by_name ON by_name.wiki = l.wiki AND by_name.title = l.name
LEFT JOIN articles by_title ON by_title.wiki = l.wiki AND by_title.title = l.title
WHERE l.name != l.title GROUP BY ALL
HAVING count(by_name.title) > 2 * count(by_title.title) + 1
"""


def refuse_swapped_lexicons(db: DuckDBPyConnection) -> None:
    """Without a header, only the wiki can tell which column holds its titles."""
    for language, wiki in db.execute(_SWAPPED).fetchall():
        raise InputError(
            f"The lexicon {language}-{wiki} has the titles of {wiki} in its first column, not its "
            "second. Swap the columns, or put the header `title`, a tab and `name` above them."
        )


def losses(db: DuckDBPyConnection) -> tuple[dict[str, int], list[str]]:
    """What was skipped, by reason, and what the user may want to do about it."""
    by_wiki: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for wiki, reason, count in db.execute(script("skipped")).fetchall():
        by_wiki[wiki][reason] = count
    warnings = []
    for wiki, counts in by_wiki.items():
        resolved, red = counts.pop("links", 0), counts["red links"]
        if red > 2 * resolved:  # in a small whole wiki, half of the links can be red
            warnings.append(
                f"{red / (red + resolved):.0%} of the links in {wiki} lead to pages that the dump "
                "lacks. If it is only a part of the wiki, load it with --partial, which makes "
                "every link target a concept."
            )
    unused = """
        SELECT DISTINCT language, wiki FROM lexicons
        EXCEPT SELECT language, target_wiki FROM lexicon_titles ORDER BY ALL
    """
    for language, wiki in db.execute(unused).fetchall():
        warnings.append(
            f"The lexicon {language}-{wiki} names nothing in the graph. Load the wiki {wiki}, and "
            "check that the lexicon's second column holds its titles."
        )
    skipped = sum(by_wiki.values(), Counter[str]())
    skipped["lexicon entries for missing titles"] = int(
        column(db, "SELECT (SELECT count(*) FROM lexicons) - count(*) FROM lexicon_titles")[0]
    )
    return dict(+skipped), warnings
