UNWIND $numbers AS number
MATCH (c:Wikiweave:Concept {number: number})
WHERE $type IS NULL OR c.type = $type
MATCH (c)-[f:FACT]->()
WHERE f.property IS :: STRING NOT NULL
WITH f.property AS property, count(DISTINCT c) AS uses ORDER BY uses DESC, property
RETURN collect(property)
