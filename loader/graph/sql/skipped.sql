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
        WHEN 'nowhere' THEN 'links to redirects that lead to no article'
        ELSE 'links'
    END AS reason, count
    FROM fates
    UNION ALL
    SELECT t.wiki, CASE
        WHEN loops THEN 'redirects in or into a loop'
        WHEN d.kind = 'red' THEN 'redirects to missing pages'
        ELSE 'redirects out of their namespace'
    END, 1
    FROM destinations d JOIN (FROM titles WHERE kind = 'redirect') t USING (destination)
    WHERE d.kind IN ('red', 'nowhere')
    UNION ALL
    SELECT wiki, 'administrative categories', 1 FROM destinations WHERE kind = 'administrative'
)
SELECT wiki, reason, sum(count) FROM counted GROUP BY ALL ORDER BY ALL;
