// The index on keys would also go through all of Wikipedia's names with that beginning.
MATCH (n:Own) USING SCAN n:Own
WHERE n:Wikiweave:Name AND (n.key STARTS WITH $prefix OR n.key CONTAINS ' ' + $prefix)
WITH n ORDER BY size(n.key), n.key LIMIT $limit
MATCH (n)-[:MEANS]->(c:Wikiweave:Concept)
RETURN collect([n.key, n.language, n.text, c.id])
