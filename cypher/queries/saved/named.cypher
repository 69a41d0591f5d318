MATCH (c:Wikiweave:Cluster)
UNWIND c.keys AS key
WITH c, key WHERE key IN $keys
RETURN c.format, key, c.id
