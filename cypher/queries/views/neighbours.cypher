MATCH (concept:Wikiweave:Concept {id: $id})
OPTIONAL MATCH path = (concept)--(neighbour:Wikiweave)
WHERE neighbour.id IN $neighbours
RETURN concept, path
