MATCH (c:Wikiweave:Cluster {format: 1})
RETURN c.id, coalesce(c.keys, [])
