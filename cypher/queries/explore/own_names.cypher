// The index on keys would also go through all of Wikipedia's names with that beginning.
MATCH (n:Own) USING SCAN n:Own
WHERE n:Wikiweave:Name AND (n.key STARTS WITH $prefix OR n.key CONTAINS ' ' + $prefix)
WITH n ORDER BY size(n.key), n.key
WITH collect(n) AS names
UNWIND [n IN names WHERE n.key = $prefix] + [n IN names WHERE n.key <> $prefix][..$limit] AS n
MATCH (n)-[:MEANS]->(c:Wikiweave:Concept)
RETURN collect([n.key, n.language, n.text, c.id])
