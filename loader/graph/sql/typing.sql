-- What is known of each concept that the model of types learns from or has to type.

-- Batch 0 is learnt from: the most linked concepts, a sample of the rest, and at least one seed.
-- Numbers are shuffled, so the lowest are a sample.
CREATE TABLE typing.subjects AS
WITH ranked AS (
    SELECT number, name, type IS NOT NULL AS seeded, coalesce(degree, 0) AS links,
        row_number() OVER (ORDER BY links DESC, number) <= getvariable('most_linked')
            OR number < getvariable('sampled') OR number = min(number) FILTER (seeded) OVER ()
            AS studied
    FROM concepts LEFT JOIN degrees USING (number) LEFT JOIN typing.seeds USING (number)
), batched AS (
    SELECT *, if(studied, 0, 1 + number // getvariable('batch_size'))::INTEGER AS batch
    FROM ranked WHERE studied OR NOT seeded
)
SELECT number, name, seeded, links, language, batch,
    (row_number() OVER (PARTITION BY batch ORDER BY number) - 1)::INTEGER AS row
FROM batched
JOIN (SELECT number, arg_min(language, precedence) AS language FROM concept_things GROUP BY number)
    USING (number)
ORDER BY batch, row;

-- The links whose surroundings are read. A hub's are thinned out before they are sorted.
CREATE TABLE typing.picks AS
SELECT batch, row, number, source, place, stop, anchor
FROM uses JOIN typing.subjects ON number = target
WHERE place IS NOT NULL
    AND hash(source, target) % (links + 1) < 4 * getvariable('most_links')
QUALIFY row_number() OVER (PARTITION BY target ORDER BY hash(source, target), place)
    <= getvariable('most_links');

-- How a link's text relates to its target's title: `Darwin`, `UN`, `French`, `jazz`.
CREATE TABLE typing.anchorings AS
SELECT batch, row, links, CASE
        WHEN text = name THEN 'title'
        WHEN regexp_matches(text, '^\p{Ll}') THEN
            if(text[:3] = lower(name[:3]), 'lower case', 'other words in lower case')
        WHEN prefix(name, text || ' (') THEN 'unqualified'
        WHEN prefix(name, text || ',') THEN 'before a comma'
        WHEN suffix(name, ' ' || text) THEN 'last words'
        WHEN prefix(name, text || ' ') THEN 'first words'
        WHEN regexp_matches(text, '^[\p{Lu}.]+$') THEN 'acronym'
        WHEN suffix(text, name) THEN 'begins with ' || split_part(text, ' ', 1)
        WHEN contains(text, ' ') THEN 'ends with ' || split_part(text, ' ', -1)
        ELSE 'ends in ' || text[-2:]
    END AS anchoring
FROM (SELECT number, anchor, count(*) AS links FROM typing.picks GROUP BY ALL)
JOIN (SELECT number, name, batch, row FROM typing.subjects) USING (number)
JOIN anchors USING (anchor);

-- `Rolling Stone` looks like a person's name, but is made of common words.
CREATE TABLE typing.common_words AS
SELECT word, least(ceil(log(4, 1 + count(*))), 3)::TINYINT AS commonness
FROM (
    SELECT unnest(string_split(text, ' ')) AS word FROM anchors
    WHERE regexp_matches(text, '^\p{Ll}\P{Lu}*$')
)
GROUP BY word;

CREATE TABLE typing.names AS
WITH cased AS (
    SELECT batch, row, language, seeded, number, links, name AS title,
        trim(split_part(split_part(name, ' (', 1), ',', 1)) AS core, coalesce(small, false) AS small
    FROM typing.subjects LEFT JOIN (
        SELECT batch, row, 2 * sum(links) FILTER (anchoring = 'lower case') > sum(links) AS small
        FROM typing.anchorings GROUP BY batch, row
    ) USING (batch, row)
)
SELECT batch, row, number, links, language,
    -- A title always begins with a capital. Its anchors show whether the name does.
    if(small, lower(title[1]) || title[2:], title) AS name,
    -- Without its qualifier, a seed teaches what the names of songs or bands look like.
    seeded AND number % 4 > 0 AS unqualified,
    concat_ws(' ', small, contains(core, ' '), coalesce(f.commonness, 0), coalesce(l.commonness, 0))
        AS wording
FROM cased
LEFT JOIN typing.common_words f ON f.word = lower(split_part(core, ' ', 1))
LEFT JOIN typing.common_words l ON l.word = lower(split_part(core, ' ', -1));

CREATE TABLE typing.translations AS
SELECT batch, row, t.language, min(title) AS name
FROM (FROM typing.foreign_titles WHERE namespace = 0) t
JOIN thing_concepts USING (thing) JOIN typing.subjects USING (number)
GROUP BY batch, row, t.language;

-- A seed holds for all of a concept's articles, so one wiki's patterns teach another's words.
CREATE TABLE typing.descriptions AS
SELECT batch, row, wiki,
    regexp_replace(replace(coalesce(opening, ''), title, ''), '\([^()]*\)', '()', 'g') AS opening,
    concat_ws(' ', infobox, if(coordinates, 'coordinates', NULL), categories) AS labels
FROM typing.articles JOIN (SELECT number, batch, row FROM typing.subjects) USING (number)
LEFT JOIN (
    SELECT thing, array_to_string(min(title, 8), ' ') AS categories FROM thing_categories
    JOIN (SELECT thing AS category, title FROM things WHERE namespace = 14) USING (category)
    GROUP BY thing
) USING (thing);

-- These two list other concepts whose types tell of this one's, differently for each `relation`.
CREATE TABLE typing.neighbours AS
WITH adjacent AS (
    -- The next link on either side. The gap's length stands for its text, such as `, ` or ` and `.
    SELECT place, lag(target) OVER text AS before, lead(target) OVER text AS after,
        start_of(place) - lag(stop) OVER text AS gap_before,
        start_of(lead(place) OVER text) - stop AS gap_after
    FROM (FROM uses WHERE place IS NOT NULL) SEMI JOIN typing.picks USING (source)
    WINDOW text AS (PARTITION BY page_of(place) ORDER BY place, stop, target)
), beside AS MATERIALIZED (
    FROM (FROM adjacent WHERE least(gap_before, gap_after) < 8) JOIN typing.picks USING (place)
)
SELECT batch, row, before AS relative, gap_before AS relation FROM beside
WHERE gap_before BETWEEN 0 AND 7 AND before >= 0
UNION ALL
SELECT batch, row, after, 8 + gap_after FROM beside WHERE gap_after BETWEEN 0 AND 7 AND after >= 0;

-- What else its anchors mean. A partial wiki lacks redirects, so that is often the same thing.
CREATE TABLE typing.namesakes AS
WITH meanings AS MATERIALIZED (
    SELECT anchor, target, count(*) AS uses FROM uses WHERE target >= 0 GROUP BY anchor, target
    QUALIFY count(*) OVER (PARTITION BY anchor) > 1
        AND row_number() OVER (PARTITION BY anchor ORDER BY count(*) DESC, target) <= 2
)
SELECT batch, row, target AS relative,
    (text = name)::INT + 2 * contains(name, '(')::INT + 4 * (uses > links)::INT
        + 8 * (10 * uses > links)::INT AS relation
FROM typing.picks JOIN meanings USING (anchor) JOIN anchors USING (anchor)
JOIN (SELECT number, name, links FROM typing.subjects) USING (number)
WHERE target != number;
