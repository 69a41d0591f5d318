// One is `annotated` if it may be Wikipedia's with a property added. Beside a plain one, it is not.
UNWIND $ids AS id
MATCH (start)-[r]->(end) WHERE elementId(r) = id
WITH id, start, r, end, CASE WHEN NOT r:FACT OR r.wiki IS NOT NULL THEN $keys[type(r)] END AS ours
RETURN id, type(r) AS type, properties(r) AS properties,
       elementId(start) AS start, elementId(end) AS end, start:COUNTED AS counted,
       CASE WHEN start:Document AND end:BUILT THEN end.id END AS end_id,
       CASE WHEN start:BUILT AND end:BUILT AND ours IS NOT NULL THEN NOT EXISTS {
         (start)-[plain]->(end)
         WHERE type(plain) = type(r) AND all(key IN keys(plain) WHERE key IN ours)
           AND (NOT r:FACT OR (plain.property = r.property AND plain.wiki = r.wiki))
       } ELSE false END AS annotated
