UNWIND $ids AS id
MATCH (start)-[r]->(end) WHERE elementId(r) = id
RETURN id, type(r) AS type, properties(r) AS properties,
       elementId(start) AS start, elementId(end) AS end, start:COUNTED AS counted,
       start:BUILT AND end:BUILT AND type(r) IN $types AS annotated
