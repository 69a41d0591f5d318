// Links between a concept and users' own. The search starts from these, as it may be a hub.
MATCH (c:Wikiweave:Concept {id: $id})
MATCH (o:Own) USING SCAN o:Own
WHERE o:Wikiweave:Concept AND o <> c
WITH c, o
MATCH (o)-[link]-(c)
WITH link LIMIT $limit
RETURN collect([startNode(link).id, endNode(link).id])
