// Users' own concepts have no profile, so their links are read from the graph.
UNWIND $ids AS id
MATCH (c:Wikiweave:Own:Concept {id: id})
RETURN collect([
  c.id, c.name, c.type, c.wikidata, coalesce(c.titles, []),
  [(c)-[:RELATED_TO]->(o:Wikiweave:Concept) WHERE o.number IS NOT NULL | o.number]
])
