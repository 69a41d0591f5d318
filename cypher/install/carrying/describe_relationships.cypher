// One is `annotated` if it may be Wikipedia's with a property added. Beside a plain one, it is not.
UNWIND $ids AS id
MATCH (start)-[r]->(end) WHERE elementId(r) = id
WITH id, start, r, end, $keys[type(r)] AS ours
RETURN id, type(r) AS type, properties(r) AS properties,
       elementId(start) AS start, elementId(end) AS end, start:COUNTED AS counted,
       CASE WHEN start:BUILT AND end:BUILT AND ours IS NOT NULL THEN NOT EXISTS {
         (start)-[plain]->(end)
         WHERE type(plain) = type(r) AND all(key IN keys(plain) WHERE key IN ours)
       } ELSE false END AS annotated
