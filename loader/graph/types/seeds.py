"""The concepts whose type the wiki states plainly enough for a pattern to read it."""

import tomllib
from importlib.resources import files

from duckdb import DuckDBPyConnection

from wikiweave.cypher.layout import TYPES
from wikiweave.loader.graph.scratch import column, count, insert
from wikiweave.loader.graph.types.cldr import known_names

# Titles in other languages speak for a page that is missing or whose wiki has no patterns.
_FOREIGN_TITLES = """
CREATE TABLE typing.foreign_titles AS
WITH given AS (
    SELECT thing, wiki AS language, title FROM langlinks WHERE NOT contains(title, '#')
    UNION ALL
    SELECT thing, language, name
    FROM lexicons JOIN (FROM resolved WHERE namespace = 0) USING (wiki, title)
)
SELECT thing, namespace, language, if(namespace = 0, title, title[strpos(title, ':') + 1:]) AS title
FROM (FROM given SEMI JOIN typing.languages USING (language)) JOIN (
    SELECT thing, namespace FROM things
    WHERE NOT has_page OR language NOT IN (SELECT language FROM typing.languages)
) USING (thing)
"""

# A wiki without patterns is read with those for any language, and with the English ones.
_TITLES = """
CREATE VIEW typing.titles AS
WITH titles AS NOT MATERIALIZED (
    SELECT thing, namespace, language, title FROM things UNION ALL FROM typing.foreign_titles
)
FROM titles WHERE language <> 'zh'
UNION ALL
SELECT thing, namespace, language, simplify(title) FROM titles WHERE language = 'zh'
UNION ALL
SELECT thing, namespace, unnest(['any', 'en']), title
FROM things ANTI JOIN typing.languages USING (language)
"""

_ARTICLES = r"""
CREATE TABLE typing.articles AS
SELECT thing, number, p.wiki, p.language, c.title, c.kind, coordinates, abstract[:240] AS opening,
    trim(replace(infobox, 'infobox', '')) AS infobox,
    -- Only a common noun is mostly written in lower case by its own article.
    CASE WHEN regexp_matches(c.title, '^\p{Lu}\p{Ll}[^\p{Lu}]*$') THEN
        strlen(replace(text, ' ' || lower(c.title), '')) < strlen(replace(text, ' ' || c.title, ''))
    END AS common,
    regexp_extract(opening, '^\p{Lu}[^.()]* \p{Lu}[^.()]*\([^()]*?(\d{4})[^()]*(\d{4})[^()]*\)',
        ['born', 'died']) AS life,
    regexp_matches(c.title, '^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}\pL+){1,2}$') AND regexp_matches(
        opening, '^[^.()]*\([^()]*\b\d\d?\b[^()]*\b(19|20)\d\d\b[^()]*\)') AS birthday
FROM parsed_pages p JOIN concept_things c USING (page)
"""

# What needs no language. Battles and schools have coordinates too, so anything else outweighs them.
_LANGUAGE_FREE = f"""
INSERT INTO typing.votes
SELECT DISTINCT number, unnest(list_filter([
    if(coordinates, {{type: {TYPES.index("place")}, weight: 1}}, NULL),
    if(common, {{type: {TYPES.index("other")}, weight: 2}}, NULL),
    if(kind = 'list', {{type: {TYPES.index("other")}, weight: 20}}, NULL),
    if(try(life.died::INT - life.born::INT) BETWEEN 25 AND 105,
        {{type: {TYPES.index("person")}, weight: 2}}, NULL),
    if(birthday, {{type: {TYPES.index("person")}, weight: 1}}, NULL)
], lambda vote: vote IS NOT NULL), recursive := true)
FROM typing.articles
"""

# Names that are known by their initials are mostly those of organisations.
_INITIALS = rf"""
INSERT INTO typing.votes
WITH spelled AS MATERIALIZED (
    SELECT thing, number, regexp_replace(title, '\P{{Lu}}', '', 'g') AS initials
    FROM concept_things ANTI JOIN typing.languages USING (language)
    WHERE length(initials) >= 3 AND NOT regexp_matches(title, '\d|\p{{Lu}}\p{{Lu}}|[.,(]')
)
SELECT number, {TYPES.index("organisation")}, 1 FROM (
    SELECT number FROM spelled JOIN typing.articles USING (thing, number)
    WHERE contains(opening, initials)
    UNION
    SELECT number FROM uses JOIN spelled ON number = target JOIN anchors USING (anchor)
    WHERE text = initials
)
"""

# Only a common noun's title is mostly linked in lower case.
_LOWER_CASE = rf"""
INSERT INTO typing.votes
SELECT number, {TYPES.index("other")}, 1 FROM uses
JOIN (SELECT number, name FROM concepts WHERE regexp_matches(name, '^\p{{Lu}}\P{{Lu}}+$'))
    ON number = target
JOIN anchors USING (anchor) WHERE place IS NOT NULL
GROUP BY number HAVING count_if(text = lower(name)) > count_if(text = name)
"""

# Each finds the concepts that the rules of its name speak for, from `matches(key, type)`.
_EVIDENCE = {
    "infobox": (
        "SELECT DISTINCT [language, infobox] AS key, unnest([language, 'en', unread]) AS language, "
        "simplify(infobox) AS text FROM (SELECT DISTINCT language, infobox, "
        "if(language IN (FROM typing.languages), NULL, 'any') AS unread FROM typing.articles)",
        "SELECT number, type, 5 FROM typing.articles JOIN matches ON key = [language, infobox]",
    ),
    "category": (
        "SELECT thing AS key, language, title AS text FROM typing.titles WHERE namespace = 14",
        """
        SELECT number, type, 1 + least(count(DISTINCT id), 3) FROM thing_categories
        JOIN (
            SELECT thing AS category, id, type FROM aligned
            JOIN (SELECT id, type FROM aligned JOIN matches ON thing = key) USING (id)
        ) USING (category)
        JOIN thing_concepts USING (thing) GROUP BY number, type
        """,
    ),
    "title": (
        "SELECT thing AS key, language, title AS text FROM typing.titles WHERE namespace = 0",
        "SELECT number, type, 2 FROM thing_concepts JOIN matches ON thing = key",
    ),
    "qualifier": (
        "SELECT thing AS key, language, lower(split_part(title, '(', -1)[:-2]) AS text "
        "FROM typing.titles WHERE namespace = 0 AND suffix(title, ')')",
        "SELECT number, type, 6 FROM thing_concepts JOIN matches ON thing = key",
    ),
}

_SEEDS = """
CREATE TABLE typing.seeds AS
SELECT number, arg_max(type, weight) AS type
FROM (SELECT number, type, sum(weight) AS weight FROM typing.votes GROUP BY ALL)
GROUP BY number HAVING 2 * max(weight) > sum(weight)
"""

# `\PL` would be exact, but is slow to compile.
_WHOLE_WORDS = r"(^|[[:punct:]\s\d])({})([[:punct:]\s\d]|$)"

_LANGUAGES = "SELECT language FROM wikis UNION SELECT language FROM typing.foreign_titles"

Rules = dict[str, dict[str, dict[str, list[str]]]]  # by language, type and kind of evidence


def find_seeds(db: DuckDBPyConnection) -> None:
    """Create `typing.articles`, and `typing.seeds(number, type)` where most evidence agrees."""
    rules = read_patterns()
    db.execute("CREATE TABLE typing.languages (language VARCHAR)")
    insert(db, "typing.languages", {"language": list(rules)})
    db.execute("CREATE TABLE typing.votes (number INT, type TINYINT, weight TINYINT)")
    for statement in (_FOREIGN_TITLES, _TITLES, _ARTICLES, _LANGUAGE_FREE, _LOWER_CASE):
        db.execute(statement)
    if count(db, "wikis ANTI JOIN typing.languages USING (language)"):
        db.execute(_INITIALS)
    present = {"any", "en", *column(db, _LANGUAGES)}
    rules = {language: types for language, types in rules.items() if language in present}
    for evidence, (texts, votes) in _EVIDENCE.items():
        db.execute(f"""
            INSERT INTO typing.votes
            WITH texts AS MATERIALIZED ({texts}), matches AS ({_matches(rules, evidence)})
            SELECT DISTINCT * FROM ({votes})
        """)
    db.execute(_named(rules))
    _vote_for_known_names(db)
    db.execute(_SEEDS)


def read_patterns() -> Rules:
    """The files in `patterns/`, each of which is named after its language."""
    return {
        file.name.removesuffix(".toml"): tomllib.loads(file.read_text("utf-8"))
        for file in sorted((files(__package__) / "patterns").iterdir(), key=str)
        if file.name.endswith(".toml")
    }


def _vote_for_known_names(db: DuckDBPyConnection) -> None:
    db.execute("CREATE TABLE typing.known (wiki VARCHAR, title VARCHAR, type TINYINT)")
    for wiki, language in db.sql("SELECT wiki, language FROM wikis").fetchall():
        # Small wikis borrow many English names.
        names = dict(known_names("en")) | dict(known_names(language))
        types = list(map(TYPES.index, names.values()))
        insert(db, "typing.known", {"wiki": [wiki] * len(names), "title": [*names], "type": types})
    db.execute("""
        INSERT INTO typing.votes
        SELECT DISTINCT number, type, 2 FROM thing_concepts JOIN (
            FROM (FROM resolved WHERE namespace = 0) JOIN typing.known USING (wiki, title)
        ) USING (thing)
    """)


def _literal(text: str) -> str:
    """RE2 compiles a pattern only once if it is a constant of the query."""
    return "'" + text.replace("'", "''") + "'"


def _matches(rules: Rules, evidence: str) -> str:
    frame = {"category": "(?i){}", "title": "{}"}.get(evidence, _WHOLE_WORDS)
    return " UNION ALL ".join(
        f"SELECT key, {TYPES.index(type)} AS type FROM texts "
        f"WHERE CASE WHEN language = '{language}' "
        f"THEN regexp_matches(text, {_literal(frame.format('|'.join(rule[evidence])))}) END"
        for language, types in rules.items()
        for type, rule in types.items()
        if evidence in rule
    )


def _named(rules: Rules) -> str:
    """`People from Leeds` tells that Leeds is a place, even if it has no article."""
    names = " UNION ALL ".join(
        f"SELECT wiki, {TYPES.index(type)} AS type, "
        f"regexp_extract(title, {_literal('^' + pattern.replace('@', '(.+)') + '$')}, 1) AS name "
        f"FROM categories WHERE language = '{language}'"
        for language, types in rules.items()
        for type, rule in types.items()
        for pattern in rule.get("named", ())
    )
    return f"""
        INSERT INTO typing.votes
        WITH categories AS MATERIALIZED (
            SELECT wiki, language, title FROM things WHERE namespace = 14
        )
        SELECT DISTINCT number, type, 2 FROM thing_concepts JOIN (
            SELECT thing, type FROM (FROM resolved WHERE namespace = 0) r
            JOIN (FROM ({names}) WHERE name <> '') n
                ON n.wiki = r.wiki AND r.title = upper(name[1]) || name[2:]
        ) USING (thing)
    """
