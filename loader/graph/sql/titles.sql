-- Where every title leads, and which of them become nodes.

CREATE TABLE title_index AS
WITH missing_portals AS (
    FROM (
        SELECT wiki, portal AS title FROM written_portals
        UNION SELECT wiki, target FROM redirects WHERE namespace = 100
    ) ANTI JOIN (FROM page_index WHERE namespace = 100) USING (wiki, title)
), mentioned AS (
    SELECT wiki, namespace, title, kind FROM page_index
    UNION ALL SELECT wiki, namespace, title, 'redirect' FROM redirects
    UNION ALL SELECT wiki, namespace, target, NULL FROM redirects
    UNION ALL SELECT wiki, 0, target, NULL FROM written_links
    UNION ALL SELECT wiki, 14, category, NULL FROM written_categories
    UNION ALL SELECT wiki, 100, title, NULL FROM missing_portals
    UNION ALL SELECT wiki, 100, split_part(title, '/', 1), NULL FROM missing_portals
)
SELECT (row_number() OVER (ORDER BY wiki, namespace, title) - 1)::INTEGER AS id, *
FROM (
    SELECT wiki, namespace, title, min(kind) AS kind FROM mentioned WHERE title != '' GROUP BY ALL
);

-- A title stands for another as a portal's subpage, as a redirect, or in the other Chinese script.
CREATE TABLE steps AS
WITH all_steps AS (
    SELECT t.id, root.id AS next, 1 AS precedence
    FROM title_index t JOIN (FROM title_index WHERE namespace = 100) root
        ON root.wiki = t.wiki AND root.title = split_part(t.title, '/', 1)
    -- `AC/DC` is a portal of its own.
    WHERE t.namespace = 100 AND t.id != root.id AND (root.kind IS NOT NULL OR t.kind IS NULL)
    UNION ALL
    SELECT t.id, next.id, 2
    FROM title_index next JOIN (title_index t JOIN redirects r USING (wiki, namespace, title))
        ON next.wiki = t.wiki AND next.namespace = t.namespace AND next.title = r.target
    UNION ALL
    SELECT id, first(id) OVER spellings AS next, 3
    FROM title_index JOIN wikis USING (wiki)
    WHERE language = 'zh'
    WINDOW spellings AS (
        PARTITION BY wiki, namespace, simplify(title) ORDER BY kind NULLS LAST, title
    )
    QUALIFY kind IS NULL AND id != next
)
SELECT id, arg_min(next, precedence) AS next FROM all_steps GROUP BY id;

CREATE TABLE chains AS
WITH RECURSIVE walk AS (
    SELECT id, next, 1 AS length FROM steps
    UNION ALL
    SELECT walk.id, steps.next, length + 1 FROM walk JOIN steps ON steps.id = walk.next
    WHERE length <= getvariable('longest_chain')
)
SELECT id, arg_max(next, length) AS next, max(length) > getvariable('longest_chain') AS loops
FROM walk GROUP BY id;

CREATE TABLE titles AS
SELECT id, wiki, namespace, title, kind, loops IS TRUE AS loops,
    CASE WHEN NOT loops THEN next ELSE id END AS destination
FROM title_index LEFT JOIN chains USING (id);

CREATE TABLE destinations AS
SELECT id AS destination, wiki, w.language, namespace, title, page, wikidata,
    CASE
        WHEN loops THEN 'loop'
        WHEN administrative OR hidden THEN 'administrative'
        WHEN t.kind IS NOT NULL THEN t.kind
        WHEN disambiguation THEN 'disambiguation'
        WHEN namespace = 14 THEN
            CASE WHEN serves_upkeep(wiki, w.language, title) THEN 'administrative' ELSE 'category' END
        WHEN NOT partial THEN 'red'
        WHEN namespace = 100 THEN 'portal'
        ELSE 'article'
    END AS kind
FROM titles t JOIN wikis w USING (wiki)
LEFT JOIN page_index USING (wiki, namespace, title)
LEFT JOIN flags USING (wiki, namespace, title)
WHERE id = destination;

CREATE VIEW things AS
SELECT destination::BIGINT AS thing, wiki, language, namespace, title, kind,
    page IS NOT NULL AS has_page, wikidata, page
FROM destinations WHERE kind IN ('article', 'list', 'category', 'portal');

CREATE TABLE resolved AS
SELECT t.wiki, t.namespace, t.title, thing FROM titles t JOIN things ON thing = destination;

CREATE TABLE thing_categories AS
SELECT DISTINCT t.thing, c.thing AS category
FROM written_categories m
JOIN (FROM resolved WHERE namespace = 14) c ON c.wiki = m.wiki AND c.title = m.category
JOIN things t ON t.wiki = m.wiki AND t.namespace = m.namespace AND t.title = m.title
WHERE t.thing != c.thing;

CREATE TABLE langlinks AS
SELECT DISTINCT thing, link.wiki, link.title
FROM (
    SELECT wiki, namespace, title, unnest(langlinks) AS link FROM pages
    UNION ALL
    SELECT wiki, namespace, title, {wiki: target_wiki, title: target} FROM parsed_langlinks
) JOIN things USING (wiki, namespace, title)
WHERE link.title != '';

DROP TABLE title_index;
