MATCH (first:Wikiweave:Concept {id: $first}), (second:Wikiweave:Concept {id: $second})
MATCH path = (first)-[:LINKS_TO|RELATED_TO]-(:Concept)-[:LINKS_TO|RELATED_TO]-(second)
RETURN path LIMIT 50
