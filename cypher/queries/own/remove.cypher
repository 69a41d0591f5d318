// An entity that saved documents or corrections use becomes a cluster, so that they keep it.
UNWIND $rows AS row
MATCH (c:Wikiweave:Own:Concept {id: row.id})
CALL (c) {
  MATCH (n:Wikiweave:Own:Name)-[:MEANS]->(c)
  WHERE NOT n:Dropped
  DETACH DELETE n
}
CALL (c) {
  MATCH (c)-[r:RELATED_TO]-(:Wikiweave:Concept)
  DELETE r
}
WITH c, row, EXISTS {
  (c)<-[:MENTIONS|LINKED_BEFORE|CORRECTS_FROM|CORRECTS_TO]-(:Wikiweave)
} AS mentioned
FOREACH (_ IN CASE WHEN mentioned THEN [1] END |
  REMOVE c:Own:Concept, c.description
  SET c.wikiweave_former_ids = coalesce(c.wikiweave_former_ids, []) + c.id
  SET c:Cluster, c.id = row.cluster, c.keys = row.keys
)
FOREACH (_ IN CASE WHEN NOT mentioned THEN [1] END | DETACH DELETE c)
RETURN collect(CASE WHEN mentioned THEN [row.id, row.cluster] END)
