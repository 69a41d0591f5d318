MATCH (first:Wikiweave:Concept {id: $first}), (second:Wikiweave:Concept {id: $second})
MATCH path = ALL SHORTEST (first)-[:LINKS_TO|RELATED_TO]-{0,6}(second)
RETURN path LIMIT 25
