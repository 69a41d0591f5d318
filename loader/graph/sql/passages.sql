-- The passages as JSON, now that their text is cut and their windows are known.

CREATE TABLE passage_links AS
SELECT rank, source, anchor, target, title, l.start - cut AS start, l.stop - cut AS stop
FROM destinations JOIN (
    nearby_links l JOIN (SELECT rank, cut, length(text) AS length FROM passage_texts) USING (rank)
) USING (destination)
WHERE l.start >= cut AND l.stop <= cut + length;

-- A target's window goes with the first of its anchors, so that it is taken out once.
CREATE TABLE contributions AS
WITH contributed AS (
    SELECT rank, source, anchor, target
    FROM uses JOIN (FROM passages WHERE kind = 'article') USING (source)
    UNION
    SELECT rank, source, anchor, target FROM passage_links
), spelled AS (
    SELECT rank, source, language, text, target,
        text = min(text) OVER (PARTITION BY rank, language, target) AS first
    FROM anchors JOIN contributed USING (anchor) WHERE named
)
SELECT rank, language, text, target, coalesce(CASE WHEN first THEN words END, []) AS words
FROM spelled LEFT JOIN kept_windows USING (language, source, target);

-- Lists do not spill, so this is read a range of ranks at a time. `data` is a `layout.Passage`.
CREATE MACRO passage_nodes(first_rank, stop_rank) AS TABLE
WITH linked AS (
    SELECT rank, list_sort(list((start, stop, target, title))) AS links
    FROM passage_links WHERE rank >= first_rank AND rank < stop_rank GROUP BY rank
), contributed AS (
    SELECT rank, string_agg(
        json_array(language, text, target, words), ',' ORDER BY language, text, target
    ) AS contributions
    FROM contributions WHERE rank >= first_rank AND rank < stop_rank GROUP BY rank
)
SELECT rank AS row, rank, kind, language, featured, json_object(
    'kind', kind, 'wiki', wiki, 'language', language, 'concept', source, 'featured', featured,
    'text', text,
    'links', [json_array(link[1], link[2], link[3], link[4]) FOR link IN links],
    'focus', CASE WHEN kind != 'article'
        THEN list_position([link[1] FOR link IN links], start - cut) - 1 END,
    'contributions', ('[' || contributions || ']')::JSON
)::TEXT AS data
FROM passage_texts JOIN passages USING (rank) JOIN linked USING (rank) JOIN contributed USING (rank);
