-- What the articles state of their concepts.

CREATE VIEW statements AS
FROM stated JOIN (FROM concept_things WHERE kind = 'article' AND page IS NOT NULL) USING (page);

CREATE TABLE facts AS
SELECT DISTINCT f.number AS tail, targets.target AS head, property, f.wiki
FROM (SELECT number, wiki, unnest(facts, recursive := true) FROM statements) f
JOIN (FROM titles WHERE namespace = 0) t ON t.wiki = f.wiki AND t.title = f.target
JOIN targets USING (destination)
WHERE head >= 0 AND head != tail;

-- The wiki that names a concept also describes it, unless another has a more exact date.
CREATE MACRO most_exact(date, precedence) AS
    arg_min(date, (-len(string_split(ltrim(date, '-'), '-')), precedence)) FILTER (date IS NOT NULL);

CREATE TABLE described AS
SELECT number, arg_min(description, precedence) AS description,
    most_exact(birth_date, precedence) AS birth_date,
    most_exact(death_date, precedence) AS death_date,
    most_exact(founding_date, precedence) AS founding_date,
    arg_min('{latitude:' || latitude::DECIMAL(9, 6) || ',longitude:'
        || longitude::DECIMAL(9, 6) || '}', precedence) AS "location:point"
FROM statements GROUP BY number;
