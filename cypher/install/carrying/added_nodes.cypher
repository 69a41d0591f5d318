// Users' own nodes, and built nodes to which they gave a label or a property.
MATCH NODES
WITH n, CASE WHEN n:BUILT THEN head([label IN labels(n) WHERE label IN keys($keys)]) END AS kind
WHERE kind IS NULL
   OR any(label IN labels(n) WHERE label <> kind AND NOT label IN $labels)
   OR any(key IN keys(n) WHERE NOT key IN $keys[kind])
RETURN elementId(n) AS id
UNION ALL
// Concepts with a value that is not their build's.
MATCH (n:PREFIXConcept) WHERE n:BUILT
EDITS
WITH n WHERE edited <> []
RETURN elementId(n) AS id
