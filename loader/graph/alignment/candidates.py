"""Pairs that may be one thing although no editor said so, and the features that tell.

No feature looks at a pair's own language links or Wikidata ids, so a sure pair is described just
as if it were unknown.
"""

from duckdb import DuckDBPyConnection

from wikiweave.language.folding import QUALIFIER as QUALIFIER

MOST_HOLDERS = 3
"""A clue that more things of one wiki have, such as a flag, proposes no pair."""

MOST_CANDIDATES = 5  # of a thing in each other wiki
MOST_EXAMPLES = 30_000  # sure groups to learn from

_FULL_WEIGHT = 36  # divisible by any two counts of holders
_CLUES = ("external", "image", "foreign_name", "title", "bare_title", "redirect")
_RELATIONS = ("outgoing", "incoming", "categories", "members")

# Two groups with Wikidata ids never merge, so only a group without one looks for partners.
_ASKING = f"""
CREATE TABLE alignment.asking AS
WITH groups AS MATERIALIZED (
    SELECT label, count(*) AS size, count(wikidata) > 0 AS identified,
        arg_min(hash(own_id), node) AS draw
    FROM alignment.nodes JOIN alignment.sure USING (node) GROUP BY label
), examples AS (SELECT label FROM groups WHERE size > 1 ORDER BY draw LIMIT {MOST_EXAMPLES})
SELECT node, examples.label IS NOT NULL AS example, draw
FROM alignment.sure JOIN groups USING (label) LEFT JOIN examples USING (label)
WHERE examples.label IS NOT NULL
    OR NOT identified AND size < (SELECT count(DISTINCT wiki) FROM alignment.nodes)
"""

_MACROS = f"""
CREATE MACRO alignment.bare(title) AS
    lower(strip_accents(regexp_replace(title, '{QUALIFIER.pattern}', '')));
CREATE MACRO alignment.digits(title) AS list_sort(regexp_extract_all(title, '[0-9]+'));
CREATE VIEW alignment.pages AS
    SELECT node, n.wiki_number, namespace, external_links, images, foreign_names
    FROM main.pages JOIN alignment.nodes n USING (wiki, namespace, title)
"""


def _of_pages(column: str, key: str) -> str:
    return f"""
        SELECT node, wiki_number, hash(namespace, {key}) AS key
        FROM (SELECT node, wiki_number, namespace, unnest({column}) AS clue FROM alignment.pages)
    """


def _of_titles(key: str) -> str:
    return f"SELECT node, wiki_number, hash(namespace, {key}) AS key FROM alignment.nodes"


_EXTERNAL = _of_pages("external_links", r"regexp_replace(clue, '^(\w+:)?//(www\.)?|/$', '', 'g')")
_IMAGES = _of_pages("images", "replace(clue, '_', ' ')")
_REDIRECTS = """
    SELECT node, wiki_number, hash(r.namespace, r.title) AS key
    FROM resolved r JOIN alignment.nodes n USING (thing) WHERE r.title <> n.title
"""

# For each clue, who offers it and who answers to it.
_MATCHES = {
    "external": (_EXTERNAL, _EXTERNAL),
    "image": (_IMAGES, _IMAGES),
    # An article gives its own foreign names first; later ones are of other things.
    "foreign_name": (
        _of_pages("foreign_names[:3]", "clue.language, alignment.bare(clue.text)"),
        _of_titles("language, alignment.bare(title)"),
    ),
    "title": (_of_titles("title"),) * 2,
    "bare_title": (_of_titles("alignment.bare(title)"),) * 2,
    "redirect": (_REDIRECTS, _of_titles("title")),
}


def _match(clue: str, offers: str, answers: str) -> str:
    """Record the pairs that share a clue, weighted by its rarity."""

    def rare(holders: str) -> str:
        return f"""
            SELECT *, count(*) OVER (PARTITION BY key, wiki_number) AS holders
            FROM (SELECT DISTINCT * FROM {holders} SEMI JOIN wanted USING (key))
            QUALIFY holders <= {MOST_HOLDERS}
        """

    same = offers == answers
    return f"""
        INSERT INTO alignment.clues
        WITH offers AS MATERIALIZED ({offers}),
        answers AS {"NOT MATERIALIZED (FROM offers)" if same else f"MATERIALIZED ({answers})"},
        wanted AS MATERIALIZED (
            SELECT key FROM (FROM offers {"" if same else "UNION ALL FROM answers"})
            GROUP BY key HAVING min(wiki_number) < max(wiki_number)
        ),
        x AS MATERIALIZED ({rare("offers")}),
        y AS ({"FROM x" if same else rare("answers")})
        SELECT least(x.node, y.node), greatest(x.node, y.node), '{clue}',
            sum({_FULL_WEIGHT} // (x.holders * y.holders))
        FROM x JOIN y USING (key)
        WHERE x.wiki_number {"<" if same else "<>"} y.wiki_number
            AND (x.node IN (SELECT node FROM alignment.asking)
                OR y.node IN (SELECT node FROM alignment.asking))
        GROUP BY ALL
    """


# Language links that were not one-to-one are candidates too, to be judged on the other evidence.
_CONTESTED = f"""
INSERT INTO alignment.clues
SELECT least(a, b), greatest(a, b), 'contested', {_FULL_WEIGHT}
FROM (SELECT a, b FROM alignment.links UNION SELECT a, b FROM alignment.triangles)
JOIN alignment.sure x ON x.node = a JOIN alignment.sure y ON y.node = b
WHERE x.label <> y.label
"""

_CANDIDATES = f"""
CREATE TABLE alignment.candidates AS
WITH pairs AS MATERIALIZED (
    SELECT a, b, sum(weight) AS weight, bool_or(clue <> 'contested') AS proposed,
        {", ".join(f"sum(if(clue = '{clue}', weight, 0)) AS {clue}" for clue in _CLUES)}
    FROM alignment.clues GROUP BY a, b
), best AS (
    SELECT least(asker, other) AS a, greatest(asker, other) AS b, example, draw
    FROM (SELECT a AS asker, b AS other, weight FROM pairs UNION ALL SELECT b, a, weight FROM pairs)
    JOIN alignment.asking ON asking.node = asker JOIN alignment.nodes n ON n.node = other
    QUALIFY row_number() OVER (PARTITION BY asker, wiki_number ORDER BY weight DESC, other)
        <= {MOST_CANDIDATES}
)
SELECT * EXCLUDE (weight, proposed), proposed AND draw IS NOT NULL AS example FROM pairs
JOIN (SELECT a, b, min(draw) FILTER (example) AS draw FROM best GROUP BY a, b) USING (a, b)
"""

# A neighbour is known by its group's first title, so that equal titles count before they are sure.
_NEIGHBOURS = """
CREATE TABLE alignment.neighbours AS
WITH keys AS MATERIALIZED (
    SELECT thing, key FROM alignment.nodes JOIN alignment.sure USING (node) JOIN (
        SELECT label, arg_min(hash(title), node) AS key
        FROM alignment.nodes JOIN alignment.sure USING (node) GROUP BY label
    ) USING (label)
), ends AS MATERIALIZED (
    SELECT node, thing FROM alignment.nodes
    SEMI JOIN (SELECT unnest([a, b]) AS node FROM alignment.candidates) USING (node)
), edges AS (
    SELECT node, 0::TINYINT AS relation, target AS thing
        FROM thing_links JOIN ends ON thing = source
    UNION ALL SELECT node, 1::TINYINT, source FROM thing_links JOIN ends ON thing = target
    UNION ALL SELECT node, 2::TINYINT, category FROM thing_categories JOIN ends USING (thing)
    UNION ALL SELECT node, 3::TINYINT, c.thing
        FROM thing_categories c JOIN ends ON ends.thing = category
)
SELECT node, relation, key FROM edges JOIN keys USING (thing)
"""

_COUNTS = ", ".join(f"count_if(relation = {n}) AS {name}" for n, name in enumerate(_RELATIONS))
# Only the smaller side's size is a feature. The larger would betray that a sure pair always has a
# page, since its language link stands on one.
_OVERLAPS = ", ".join(
    f"""coalesce(shared.{name}, 0) AS shared_{name},
        shared_{name} / greatest(sqrt(x.{name} * y.{name}), 1) AS cosine_{name},
        shared_{name} / greatest(least(x.{name}, y.{name}), 1) AS contained_{name},
        least(x.{name}, y.{name}) AS fewest_{name}"""
    for name in _RELATIONS
)

_FEATURES = f"""
CREATE TABLE alignment.features AS
WITH sizes AS (SELECT node, {_COUNTS} FROM alignment.neighbours GROUP BY node),
described AS MATERIALIZED (
    SELECT node, wiki_number, n.namespace, title, alignment.bare(title) AS bare,
        {", ".join(f"coalesce({name}, 0)::DOUBLE AS {name}" for name in _RELATIONS)}
    FROM alignment.nodes n LEFT JOIN sizes USING (node)
    SEMI JOIN (SELECT unnest([a, b]) AS node FROM alignment.candidates) c ON c.node = n.node
), shared AS (
    SELECT a, b, {_COUNTS}
    FROM (FROM alignment.neighbours JOIN (SELECT a, b FROM alignment.candidates) ON node = a)
    SEMI JOIN (SELECT node AS b, relation, key FROM alignment.neighbours) USING (b, relation, key)
    GROUP BY a, b
)
SELECT c.*, x.wiki_number AS a_wiki, y.wiki_number AS b_wiki, x.namespace, {_OVERLAPS},
    jaro_winkler_similarity(x.bare, y.bare) AS spelling,
    alignment.digits(x.title) = alignment.digits(y.title) AS same_numbers,
    least(length(x.bare), length(y.bare)) AS title_length,
    len(string_split(x.bare, ' ')) AS title_words,
    suffix(x.title, ')')::INT + suffix(y.title, ')')::INT AS qualifiers
FROM alignment.candidates c JOIN described x ON x.node = a JOIN described y ON y.node = b
LEFT JOIN shared USING (a, b)
"""


def describe_candidates(db: DuckDBPyConnection) -> None:
    """Create `alignment.features(a, b, example, draw, ...)`; the other columns are features.

    An `example` is a pair that the clues propose for a sampled sure thing. Its `draw` is a random
    number, the same for all of that thing's pairs.
    """
    db.execute(_ASKING)
    db.execute(_MACROS)
    db.execute("CREATE TABLE alignment.clues (a INT, b INT, clue VARCHAR, weight BIGINT)")
    for clue, (offers, answers) in _MATCHES.items():
        db.execute(_match(clue, offers, answers))
    for statement in (_CONTESTED, _CANDIDATES, _NEIGHBOURS, _FEATURES):
        db.execute(statement)
