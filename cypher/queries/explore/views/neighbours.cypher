MATCH (concept:Wikiweave:Concept {id: $id})
OPTIONAL MATCH (neighbour:Concept|Category|Portal|List|Document)
WHERE neighbour:Wikiweave AND neighbour.id IN $neighbours
RETURN concept, [path = (concept)--(neighbour) | path] AS paths
