-- Categories, portals and lists, and the concepts in them.

CREATE TABLE group_things AS
SELECT thing, kind, id, wiki, title, precedence,
    (dense_rank() OVER (PARTITION BY kind ORDER BY id) - 1)::INTEGER AS number
FROM aligned_things WHERE kind != 'article';

CREATE VIEW category_things AS FROM group_things WHERE kind = 'category';
CREATE VIEW portal_things AS FROM group_things WHERE kind = 'portal';

CREATE TABLE category_members AS
SELECT DISTINCT m.number AS concept, c.number
FROM thing_categories t
JOIN category_things c ON c.thing = t.category JOIN thing_concepts m ON m.thing = t.thing
ORDER BY concept;

CREATE TABLE subcategories AS
SELECT DISTINCT child.number AS child, parent.number AS parent
FROM thing_categories t
JOIN category_things child ON child.thing = t.thing
JOIN category_things parent ON parent.thing = t.category;

-- A portal covers the categories that its pages point to, that it is in, or that have its name.
CREATE TABLE covers AS
WITH pointed AS (
    SELECT thing, wiki, unnest(category_links) AS title
    FROM (FROM pages WHERE namespace = 100)
    JOIN (FROM resolved WHERE namespace = 100) USING (wiki, title)
    UNION
    SELECT thing, wiki, title FROM portal_things
), covered AS (
    SELECT pointed.thing, c.thing AS category
    FROM (FROM resolved WHERE namespace = 14) c JOIN pointed USING (wiki, title)
    UNION ALL
    FROM thing_categories
)
SELECT DISTINCT p.number AS portal, c.number AS category
FROM covered JOIN portal_things p USING (thing) JOIN category_things c ON c.thing = category;

CREATE TABLE portal_members AS
WITH RECURSIVE below AS (
    SELECT portal, category, 0 AS level FROM covers
    UNION
    SELECT portal, child, level + 1 FROM subcategories JOIN below ON parent = category
    WHERE level < 2
)
SELECT concept, portal AS number
FROM category_members JOIN (SELECT DISTINCT portal, category FROM below) ON number = category
UNION
SELECT source, p.number
FROM written_portals w
JOIN (FROM resolved WHERE namespace = 100) r ON r.wiki = w.wiki AND r.title = w.portal
JOIN portal_things p USING (thing)
JOIN sources s ON s.wiki = w.wiki AND s.title = w.title
ORDER BY concept;

CREATE TABLE list_members AS
SELECT target AS concept, number
FROM pointers JOIN (
    SELECT DISTINCT c.number AS source, l.number
    FROM thing_concepts c JOIN (FROM group_things WHERE kind = 'list') l USING (thing)
) USING (source)
WHERE listing
ORDER BY concept;

CREATE TABLE groups AS
WITH members AS (
    SELECT 'category' AS kind, number FROM category_members
    UNION ALL SELECT 'portal', number FROM portal_members
    UNION ALL SELECT 'list', number FROM list_members
)
SELECT * REPLACE (coalesce(size, 0) AS size)
FROM (
    SELECT kind, number, id, arg_min(title, precedence) AS name,
        string_agg(wiki || ':' || title, getvariable('delimiter') ORDER BY precedence) AS titles
    FROM group_things GROUP BY ALL
) LEFT JOIN (SELECT kind, number, count(*) AS size FROM members GROUP BY ALL) USING (kind, number);
