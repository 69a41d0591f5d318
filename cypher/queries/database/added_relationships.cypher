// Those with an end, a type or a property that no build has.
MATCH EDGES
WITH a, r, b
WHERE NOT a:BUILT OR NOT b:BUILT OR $keys[type(r)] IS NULL
   OR any(key IN keys(r) WHERE NOT key IN $keys[type(r)])
WITH r, startNode(r) AS start, a:BUILT AND b:BUILT AND $keys[type(r)] IS NOT NULL AS annotated
RETURN elementId(r) AS id, type(r) AS type, properties(r) AS properties, annotated,
       elementId(start) AS start, elementId(endNode(r)) AS end, start:COUNTED AS counted
