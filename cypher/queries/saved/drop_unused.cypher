MATCH (c:Wikiweave:Cluster)
WHERE NOT EXISTS { (c)--() } AND c.format <= $format
CALL (c) { DELETE c } IN TRANSACTIONS
