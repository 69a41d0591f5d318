// A pending cluster is one whose mentions a job, perhaps on another machine, is about to write.
MATCH (c:Wikiweave:Cluster)
WHERE NOT EXISTS { (c)--() } AND c.pending IS NULL AND c.format <= $format
CALL (c) { DELETE c } IN TRANSACTIONS
