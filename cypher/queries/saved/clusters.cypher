MATCH (c:Wikiweave:Cluster)
RETURN c.format, c.id AS id, c.name AS name, c.type AS type,
       COUNT { (c)<-[:MENTIONS]-() } AS mentions
ORDER BY mentions DESC, name, id
