-- Number what `align` has grouped, and restate the links between those numbers.

-- Whose title names a node: one with a page before one without, then English, then by prefix.
CREATE MACRO precedence(has_page, wiki) AS
    CASE WHEN has_page THEN '0' ELSE '1' END || CASE WHEN wiki = 'en' THEN '' ELSE wiki END;

CREATE TABLE aligned_things AS
SELECT thing, namespace, id, a.wikidata, wiki, language, title, kind, page,
    precedence(has_page, wiki) AS precedence
FROM things JOIN aligned a USING (thing);

CREATE TABLE concepts AS
SELECT (row_number() OVER (ORDER BY md5_number_lower(id), id) - 1)::INTEGER AS number, *
FROM (
    SELECT id, arg_min(title, precedence) AS name, min(wikidata) AS wikidata,
        count(page) AS articles
    FROM aligned_things WHERE namespace = 0 GROUP BY id
)
ORDER BY number;

CREATE TABLE concept_things AS
SELECT thing, number, wiki, language, title, kind, page, precedence
FROM aligned_things JOIN concepts USING (id) WHERE namespace = 0;

CREATE VIEW thing_concepts AS SELECT thing, number FROM concept_things;

-- What counts once in the statistics: a concept, or a disambiguation page, which gets a negative
-- number. `foremost` marks a source's first page in its language.
CREATE TABLE sources AS
SELECT page, p.wiki, p.language, p.title, p.kind, featured, coalesce(number, -1 - page) AS source,
    page = min(page) OVER (PARTITION BY p.language, source) AS foremost
FROM page_index p LEFT JOIN (FROM concept_things WHERE page IS NOT NULL) USING (page)
WHERE namespace = 0 AND p.kind != 'redirect'
ORDER BY page;

CREATE TABLE targets AS
SELECT destination, coalesce(number, getvariable('red_link')) AS target
FROM destinations d LEFT JOIN thing_concepts ON thing = destination
WHERE number IS NOT NULL OR (namespace = 0 AND kind = 'red');

-- `place` orders the links in the prose of articles, and is null for any other.
CREATE VIEW counted_links AS
SELECT l.*, source, target, kind,
    CASE WHEN kind = 'article' AND start >= 0 THEN page::BIGINT << 32 | start END AS place
FROM links l JOIN targets USING (destination) JOIN sources USING (page)
WHERE source != target OR source < 0;

CREATE MACRO page_of(place) AS (place >> 32)::INTEGER;
CREATE MACRO start_of(place) AS (place & 4294967295)::INTEGER;

CREATE TABLE uses AS
SELECT source, anchor, target, min(place) AS place, arg_min(stop, place) AS stop
FROM counted_links SEMI JOIN (FROM anchors WHERE named) USING (anchor)
GROUP BY ALL;

CREATE TABLE pointers AS
SELECT source, target, bool_or(kind = 'article') AS linking, bool_or(kind = 'list') AS listing
FROM counted_links WHERE target >= 0
GROUP BY ALL;

-- Sorted, so that reading a range of concepts skips the rest of the table.
CREATE TABLE out_links AS SELECT source, target FROM pointers WHERE linking ORDER BY source;
CREATE TABLE in_links AS FROM out_links ORDER BY target;

CREATE TABLE degrees AS
SELECT target AS number, count_if(linking)::INTEGER AS degree, count(*) AS referrers
FROM pointers GROUP BY target;

CREATE TABLE concept_redirects AS
SELECT t.wiki, language, t.title, number, page
FROM concept_things JOIN (FROM titles WHERE kind = 'redirect') t ON destination = thing;
