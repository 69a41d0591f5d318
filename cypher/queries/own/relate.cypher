UNWIND $rows AS row
MATCH (c:Wikiweave:Own:Concept {id: row.id})
CALL (c, row) {
  MATCH (c)-[old:RELATED_TO]->(o:Wikiweave:Concept)
  WHERE NOT o.id IN row.related
  DELETE old
}
UNWIND range(0, size(row.related) - 1) AS place
MATCH (o:Wikiweave:Concept {id: row.related[place]})
MERGE (c)-[r:RELATED_TO]->(o)
SET r.place = place
