MATCH (c:Wikiweave:Cluster)
WHERE any(key IN c.keys WHERE key CONTAINS $key)
WITH c, COUNT { (c)<-[:MENTIONS]-() } AS mentions
WHERE mentions > 0
RETURN c.id AS id, c.name AS name, c.type AS type, mentions ORDER BY mentions DESC, id LIMIT $limit
