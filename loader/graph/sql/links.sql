-- Links as numbers, so that no later step sorts or groups their text.

CREATE MACRO is_name(text) AS strlen(text) <= getvariable('longest_name') AND trim(text) != '';

CREATE TABLE anchors AS
SELECT (row_number() OVER () - 1)::INTEGER AS anchor, language, text, is_name(text) AS named
FROM (SELECT DISTINCT language, anchor AS text FROM written_links);

CREATE TABLE links AS
SELECT page, a.anchor, destination, start, stop
FROM written_links l
JOIN (FROM titles WHERE namespace = 0) t ON t.wiki = l.wiki AND t.title = l.target
JOIN anchors a ON a.language = l.language AND a.text = l.anchor;

CREATE VIEW thing_links AS
SELECT DISTINCT s.thing AS source, t.thing AS target
FROM links l JOIN things s USING (page) JOIN things t ON t.thing = l.destination
WHERE s.thing != t.thing;
