-- One row for each page of each wiki, corrected by what its SQL tables say.

CREATE TABLE flags AS
SELECT wiki, namespace, title,
    min(value) FILTER (name = 'wikibase_item') AS wikidata,
    bool_or(name = 'disambiguation' AND namespace = 0) AS disambiguation,
    bool_or(name = 'hiddencat' AND namespace = 14) AS hidden,
    bool_or(name = 'featured') AS featured
FROM parsed_properties
GROUP BY ALL;

CREATE TABLE listed_redirects AS
SELECT wiki, namespace, title, min(target) AS target FROM parsed_redirects GROUP BY ALL;

CREATE MACRO is_newer(its_wiki, its_name) AS
    its_wiki IN (SELECT wiki FROM newer_tables WHERE name = its_name);

-- `page` is the row's place in the Parquet files. Unless the table of redirects is newer than the
-- XML, a page that has an abstract by now is no redirect any more.
CREATE TABLE page_index AS
SELECT page, wiki, language, namespace, title, page_id,
    CASE
        WHEN p.kind = 'redirect' OR r.newer OR (r.target IS NOT NULL AND p.abstract = '') THEN 'redirect'
        WHEN f.disambiguation THEN 'disambiguation'
        ELSE p.kind
    END AS kind,
    f.disambiguation AND p.kind IN ('article', 'list')
        AND (r.target IS NULL OR (p.abstract != '' AND NOT r.newer)) AS unrecognised,
    if(r.newer, r.target, coalesce(p.redirect, r.target)) AS redirect,
    p.featured IS TRUE OR f.featured IS TRUE AS featured,
    p.administrative IS TRUE OR f.hidden IS TRUE AS administrative
FROM parsed_pages p
LEFT JOIN flags f USING (wiki, namespace, title)
LEFT JOIN (SELECT *, is_newer(wiki, 'redirect') AS newer FROM listed_redirects) r
    USING (wiki, namespace, title)
ORDER BY page;

CREATE VIEW pages AS
SELECT i.*, p.* EXCLUDE (
    page, wiki, language, namespace, title, page_id, kind, redirect, featured, administrative
)
FROM parsed_pages p JOIN page_index i USING (page);

CREATE TABLE redirects AS
SELECT wiki, namespace, title, redirect AS target FROM page_index WHERE kind = 'redirect'
UNION ALL
SELECT * FROM listed_redirects ANTI JOIN page_index USING (wiki, namespace, title);

-- Of a disambiguation page's links only its entries count. The parser has picked those already,
-- unless it did not know the page for one.
CREATE TABLE picked_links AS
SELECT page, wiki, language, entries(wiki, language, title, text, links) AS links
FROM parsed_pages SEMI JOIN (FROM page_index WHERE unrecognised) USING (page);

CREATE VIEW written_links AS
SELECT page, wiki, language, unnest(links, recursive := true) FROM (
    SELECT page, wiki, language, links FROM pages
    WHERE namespace = 0 AND kind != 'redirect' AND unrecognised IS NOT TRUE
    UNION ALL
    FROM picked_links
);

CREATE VIEW written_categories AS
SELECT wiki, namespace, title, unnest(categories) AS category FROM pages
ANTI JOIN (FROM parsed_categorylinks WHERE is_newer(wiki, 'categorylinks'))
    USING (wiki, namespace, title)
WHERE kind NOT IN ('redirect', 'disambiguation')
UNION ALL
SELECT wiki, namespace, title, category FROM parsed_categorylinks;

CREATE VIEW written_portals AS
SELECT wiki, title, unnest(portals) AS portal FROM pages WHERE kind IN ('article', 'list');
