-- What to take from the text: training passages, and the windows around links.

CREATE MACRO shuffled(text) AS md5_number_lower(text);

CREATE TABLE openings AS
WITH prose AS (
    SELECT page, language, featured, shuffled('article ' || wiki || ':' || title) AS luck
    FROM sources SEMI JOIN (
        SELECT DISTINCT page_of(place) AS page FROM uses
        WHERE stop <= getvariable('shortest_opening')
    ) USING (page)
), ranked AS (
    SELECT *, featured AND row_number() OVER (PARTITION BY language, featured ORDER BY luck)
        <= getvariable('featured_passages') AS reserved
    FROM prose
)
SELECT page FROM ranked
QUALIFY row_number() OVER (PARTITION BY language ORDER BY reserved DESC, luck)
    <= getvariable('article_passages');

-- Where redirects are missing, two targets of a name may be one thing. A qualifier or an article
-- of its own shows that a meaning is a thing apart.
CREATE TABLE namesakes AS
WITH meanings AS (
    SELECT anchor, target, least(in_prose, getvariable('passages_a_meaning')) AS passages
    FROM anchor_counts WHERE in_prose >= 2
    QUALIFY count(*) OVER (PARTITION BY anchor) >= 2
), ambiguous AS (
    SELECT anchor, sum(passages) AS passages,
        count_if(articles > 0 OR regexp_matches(name, '[(（]|, ')) AS apart
    FROM concepts JOIN meanings ON number = target GROUP BY anchor
), judged AS (
    -- Scripts without case count as capitalised.
    SELECT *, regexp_matches(text, '^[\p{Lu}\p{Lo}]') AS capitalised,
        count(*) OVER (PARTITION BY text) AS languages
    FROM anchors JOIN ambiguous USING (anchor)
    WHERE passages <= getvariable('namesake_passages')
), chosen AS (
    SELECT anchor FROM judged
    QUALIFY sum(passages) OVER (
        PARTITION BY language
        ORDER BY capitalised DESC, least(apart, 2) DESC, languages DESC, shuffled(text)
        ROWS UNBOUNDED PRECEDING
    ) <= getvariable('namesake_passages')
)
SELECT place, stop
FROM uses SEMI JOIN (FROM meanings SEMI JOIN chosen USING (anchor)) USING (anchor, target)
WHERE place IS NOT NULL
QUALIFY row_number() OVER (PARTITION BY anchor, target ORDER BY shuffled(source || ' ' || target))
    <= getvariable('passages_a_meaning');

CREATE TABLE red_links AS
WITH firsts AS (
    SELECT destination, source, min(place) AS place, arg_min(stop, place) AS stop
    FROM counted_links SEMI JOIN (FROM anchors WHERE named) USING (anchor)
    WHERE target < 0 AND place IS NOT NULL GROUP BY ALL
), recurring AS (
    SELECT destination, least(count(*), getvariable('passages_a_meaning')) AS passages
    FROM firsts GROUP BY destination HAVING count(*) >= 2
), chosen AS (
    SELECT destination FROM destinations JOIN recurring USING (destination)
    QUALIFY sum(passages) OVER (
        PARTITION BY language ORDER BY shuffled(title), wiki ROWS UNBOUNDED PRECEDING
    ) <= getvariable('red_passages')
)
SELECT place, stop FROM firsts SEMI JOIN chosen USING (destination)
QUALIFY row_number() OVER (
    PARTITION BY destination ORDER BY shuffled(source || ' ' || destination)
) <= getvariable('passages_a_meaning');

-- A passage holds `start` to `stop`, and is cut somewhere between there and `low` and `high`.
CREATE TABLE passages AS
WITH focused AS (
    SELECT 'namesake' AS kind, * FROM namesakes UNION ALL SELECT 'red', * FROM red_links
), spans AS (
    SELECT 'article' AS kind, page, 0 AS start, getvariable('shortest_opening') AS stop,
        0 AS low, getvariable('longest_opening') AS high
    FROM openings
    UNION ALL
    SELECT kind, page_of(place), start_of(place), stop,
        greatest(start_of(place) - getvariable('margin'), 0), stop + getvariable('margin')
    FROM focused
)
SELECT spans.*, wiki, language, source, featured, (row_number() OVER (
    ORDER BY shuffled(concat_ws(' ', spans.kind, wiki, title, start)), wiki, title, start
) - 1)::INTEGER AS rank
FROM sources JOIN spans USING (page);

CREATE TABLE nearby_links AS
SELECT rank, l.* FROM counted_links l JOIN passages p USING (page)
WHERE l.start >= low AND l.stop <= high;

-- A source's first link to a target gives a window, for as many sources as a count can hold.
CREATE TABLE windows AS
WITH firsts AS (
    SELECT language, source, target, min(place) AS place, arg_min(stop, place) AS stop
    FROM uses JOIN (SELECT page, language FROM sources) ON page = page_of(place)
    WHERE target >= 0 GROUP BY language, source, target
    QUALIFY row_number() OVER (PARTITION BY language, target ORDER BY source)
        <= getvariable('most_counted')
)
SELECT page_of(place) AS page, start_of(place) AS start, stop, source, target,
    n.source IS NOT NULL OR source IN (SELECT source FROM passages WHERE kind = 'article') AS kept
FROM firsts LEFT JOIN (SELECT DISTINCT source, target FROM nearby_links) n USING (source, target)
ORDER BY page;

-- The pages that are searched for names, with how many pages each of them stands for.
CREATE TABLE searched AS
SELECT page, language, source,
    greatest(count(*) OVER (PARTITION BY language) / getvariable('searched_pages'), 1) AS weight
FROM sources WHERE foremost
QUALIFY row_number() OVER (PARTITION BY language ORDER BY shuffled(wiki || ':' || title))
    <= getvariable('searched_pages');

CREATE TABLE linked_names AS
SELECT DISTINCT page, name
FROM uses JOIN names USING (anchor) JOIN searched USING (source, language)
ORDER BY page;
