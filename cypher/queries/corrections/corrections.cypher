// Follows a choice of the corrections `c`.
RETURN properties(c),
  COLLECT {
    MATCH (c)-[p:CORRECTS]->(d:Wikiweave:Document)
    RETURN [d.wikiweave_key, d.collection, d.id, p.start, p.end, p.text, p.digest]
    ORDER BY d.collection, d.id, p.start
  },
  head([(c)-[:CORRECTS_FROM]->(t) |
    [t.id, coalesce(t.name, t.id), t.type, t:Cluster, coalesce(t.keys, [])]]),
  head([(c)-[:CORRECTS_TO]->(t) |
    [t.id, coalesce(t.name, t.id), t.type, t:Cluster, coalesce(t.keys, [])]])
ORDER BY c.number
