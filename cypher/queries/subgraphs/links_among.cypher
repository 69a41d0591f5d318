UNWIND $ids AS id
MATCH (c:Wikiweave:Concept {id: id})
RETURN id,
  [other IN [(c)-[:LINKS_TO]->(o:Concept) | o.id] WHERE other IN $ids],
  [other IN [(c)-[:RELATED_TO]->(o:Concept) | o.id] WHERE other IN $ids]
