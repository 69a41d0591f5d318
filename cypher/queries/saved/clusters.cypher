// Without those that corrections have emptied.
MATCH (c:Wikiweave:Cluster)
WHERE EXISTS { (c)<-[:MENTIONS]-() } OR NOT EXISTS { (c)<-[:LINKED_BEFORE|CORRECTS_FROM]-() }
RETURN c.format, c.id AS id, c.name AS name, c.type AS type,
       COUNT { (c)<-[:MENTIONS]-() } AS mentions
ORDER BY mentions DESC, name, id
