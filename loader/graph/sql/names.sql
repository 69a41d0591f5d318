-- The names of each concept, and its title in each wiki.

-- Most titles have no qualifier, and need no call to Python.
CREATE MACRO bare(title) AS
    CASE WHEN title LIKE '%)' OR title LIKE '%）' THEN without_qualifier(title) ELSE title END;

CREATE TABLE lexicon_titles AS
SELECT l.language, l.name, l.wiki AS target_wiki, number, l.title != c.title AS redirected
FROM lexicons l
JOIN (FROM resolved WHERE namespace = 0) r ON r.wiki = l.wiki AND r.title = l.title
JOIN concept_things c USING (thing);

CREATE TABLE wiki_languages AS
SELECT wiki, coalesce(w.language, wiki_language(wiki)) AS language
FROM (SELECT DISTINCT wiki FROM langlinks) LEFT JOIN wikis w USING (wiki);

-- Titles from language links and lexicons. A language link to a section names only a part of something.
CREATE TABLE foreign_titles AS
FROM (
    SELECT wiki, language, title, number, false AS redirected, getvariable('langlink') AS source
    FROM langlinks JOIN thing_concepts USING (thing) JOIN wiki_languages USING (wiki)
    WHERE title NOT LIKE '%#%'
    UNION ALL
    SELECT language, language, name, number, redirected, getvariable('lexicon') FROM lexicon_titles
) ANTI JOIN (FROM titles WHERE namespace = 0 AND kind = 'disambiguation') USING (wiki, title)
WHERE is_name(title) AND NOT contains(title, getvariable('delimiter'));

-- A title that leads to another concept in a loaded wiki is that concept's alone.
DELETE FROM foreign_titles f USING resolved r JOIN thing_concepts c USING (thing)
WHERE r.wiki = f.wiki AND r.title = f.title AND c.number != f.number;

CREATE TABLE concept_titles AS
SELECT number, source, precedence, wiki || ':' || title AS title FROM (
    SELECT number, wiki, title, 0 AS source, precedence FROM concept_things
    UNION ALL
    SELECT number, wiki, title, source, wiki
    FROM foreign_titles ANTI JOIN concept_things USING (number, wiki)
    QUALIFY row_number() OVER (PARTITION BY number, wiki ORDER BY source, redirected, title) = 1
)
ORDER BY number;

CREATE TABLE entries AS
SELECT DISTINCT d.destination, language, target AS number
FROM links JOIN (FROM destinations WHERE kind = 'disambiguation') d USING (page)
JOIN targets ON targets.destination = links.destination
WHERE target >= 0;

CREATE TABLE anchor_counts AS
SELECT anchor, target, count(*)::INTEGER AS count, count(place)::INTEGER AS in_prose
FROM uses WHERE target >= 0 GROUP BY ALL;

CREATE TABLE named AS
WITH titled AS (
    SELECT language, title, number, getvariable('title') AS source FROM concept_things
    UNION ALL SELECT language, title, number, getvariable('redirect') FROM concept_redirects
    UNION ALL SELECT language, title, number, source FROM foreign_titles
), stated AS (
    SELECT language, title AS text, number, source, 0 AS count FROM titled
    UNION ALL
    SELECT language, bare(title), number, source, 0 FROM titled
    WHERE title LIKE '%)' OR title LIKE '%）'
    UNION ALL
    SELECT language, text, number, getvariable('disambiguation'), 0
    FROM entries JOIN (
        SELECT destination, bare(title) AS text FROM titles SEMI JOIN entries USING (destination)
        WHERE kind IS NOT NULL
    ) USING (destination)
    UNION ALL
    SELECT s.language, unnest(bold), source, getvariable('bold'), 0
    FROM parsed_pages JOIN sources s USING (page) WHERE source >= 0
    UNION ALL
    SELECT language, text, target, getvariable('anchor'), count
    FROM anchor_counts JOIN anchors USING (anchor)
)
SELECT language, text, number, bit_or(source) AS sources, max(count) AS count
FROM stated WHERE is_name(text) GROUP BY ALL;

CREATE TABLE names AS
SELECT (row_number() OVER (ORDER BY language, text) - 1)::INTEGER AS name,
    language, text, popularity, anchor, coalesce(linked, 0) AS linked
FROM (
    SELECT language, text, max(
        CASE WHEN sources & getvariable('titling') != 0 THEN 1 + coalesce(degree, 0) ELSE 0 END
    ) AS popularity
    FROM named LEFT JOIN degrees USING (number) GROUP BY ALL
) LEFT JOIN (
    anchors JOIN (
        SELECT anchor, count(*) AS linked FROM (SELECT DISTINCT anchor, source FROM uses) GROUP BY ALL
    ) USING (anchor)
) USING (language, text)
ORDER BY name;

CREATE TABLE meanings AS
SELECT name, number, count, sources FROM named JOIN names USING (language, text);

DROP TABLE named;
