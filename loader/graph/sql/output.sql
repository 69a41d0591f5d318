-- The graph. A node's `row` counts from 0 in its label; relationships join two such rows.

CREATE SCHEMA nodes;
CREATE SCHEMA relationships;

CREATE TABLE articles AS
SELECT (row_number() OVER (ORDER BY wiki, title) - 1)::INTEGER AS row, page, thing, number
FROM concept_things WHERE page IS NOT NULL;

CREATE VIEW nodes.Article AS FROM pages JOIN articles USING (page);

CREATE TABLE nodes.Redirect AS
SELECT row_number() OVER (ORDER BY wiki, title) - 1 AS row, wiki, title, articles.row AS article
FROM concept_redirects JOIN articles USING (page);

CREATE VIEW nodes.Category AS SELECT number AS row, * FROM groups WHERE kind = 'category';
CREATE VIEW nodes.Portal AS SELECT number AS row, * FROM groups WHERE kind = 'portal';
CREATE VIEW nodes.List AS SELECT number AS row, * FROM groups WHERE kind = 'list';

-- Names are read by their keys and in that order, so Neo4j should store them so.
CREATE TABLE name_rows AS
SELECT name, (row_number() OVER (ORDER BY key, name) - 1)::INTEGER AS row FROM name_tokens;

CREATE VIEW nodes.Name AS
SELECT row, language, text, key, linked, popularity,
    linked + coalesce(unlinked, 0) AS found, linked / greatest(found, 1) AS keyphraseness
FROM names JOIN name_tokens USING (name) JOIN name_rows USING (name)
LEFT JOIN unlinked_names USING (name);

CREATE VIEW relationships.DESCRIBES AS SELECT row AS tail, number AS head FROM articles;
CREATE VIEW relationships.REDIRECTS_TO AS SELECT row AS tail, article AS head FROM nodes.Redirect;

CREATE VIEW relationships.INTERLANGUAGE AS
SELECT s.row AS tail, t.row AS head, origin AS source, confidence::DOUBLE AS confidence
FROM main.interlanguage JOIN articles s ON s.thing = source JOIN articles t ON t.thing = target;

CREATE VIEW relationships.LINKS_TO AS SELECT source AS tail, target AS head FROM out_links;
CREATE VIEW relationships.FACT AS FROM facts;
CREATE VIEW relationships.IN_CATEGORY AS SELECT concept AS tail, number AS head FROM category_members;
CREATE VIEW relationships.SUBCATEGORY_OF AS SELECT child AS tail, parent AS head FROM subcategories;
CREATE VIEW relationships.COVERS AS SELECT portal AS tail, category AS head FROM main.covers;
CREATE VIEW relationships.IN_PORTAL AS SELECT concept AS tail, number AS head FROM portal_members;
CREATE VIEW relationships.LISTS AS SELECT number AS tail, concept AS head FROM list_members;

CREATE VIEW relationships.MEANS AS
SELECT row AS tail, number AS head, count, spelled AS sources
FROM meanings JOIN name_rows USING (name) JOIN source_names ON flags = meanings.sources;

-- What `concepts.py` adds profiles and words to.
CREATE TABLE concept_rows AS
SELECT id, number::BIGINT AS number, name, type, wikidata, articles,
    described.* EXCLUDE (number),
    coalesce(referrers, 0) + coalesce(redirects, 0) AS referrers
FROM concepts LEFT JOIN concept_types USING (number) LEFT JOIN degrees USING (number)
LEFT JOIN described USING (number)
LEFT JOIN (SELECT number, count(*) AS redirects FROM concept_redirects GROUP BY ALL) USING (number)
ORDER BY number;
