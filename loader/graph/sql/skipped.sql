-- What each wiki had that the graph leaves out, and how many of its links miss.

WITH fates AS (
    SELECT wiki, kind, sum(count) AS count
    FROM destinations JOIN (SELECT destination, count(*) AS count FROM links GROUP BY ALL)
        USING (destination)
    GROUP BY ALL
), counted AS (
    SELECT wiki, CASE kind
        WHEN 'red' THEN 'red links'
        WHEN 'disambiguation' THEN 'links to disambiguation pages'
        WHEN 'loop' THEN 'links into a loop of redirects'
        ELSE 'links'
    END AS reason, count
    FROM fates
    UNION ALL
    SELECT t.wiki, if(loops, 'redirects in or into a loop', 'redirects to missing pages'), 1
    FROM destinations d JOIN (FROM titles WHERE kind = 'redirect') t USING (destination)
    WHERE d.kind IN ('red', 'loop')
    UNION ALL
    SELECT wiki, 'administrative categories', 1 FROM destinations WHERE kind = 'administrative'
)
SELECT wiki, reason, sum(count) FROM counted GROUP BY ALL ORDER BY ALL;
