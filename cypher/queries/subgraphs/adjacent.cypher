// Its own facts come first, then what it links to, then what points to it.
UNWIND $ids AS id
MATCH (c:Wikiweave:Concept {id: id})
UNWIND COLLECT {
  MATCH (c)-[:FACT|RELATED_TO]->(other:Wikiweave:Concept) RETURN other LIMIT $limit
} + COLLECT {
  MATCH (c)-[:LINKS_TO]->(other:Wikiweave:Concept) RETURN other LIMIT $limit
} + COLLECT {
  MATCH (c)<-[:LINKS_TO|FACT|RELATED_TO]-(other:Wikiweave:Concept)
  RETURN DISTINCT other LIMIT $limit
} AS other
WITH DISTINCT other
RETURN collect([other.id, coalesce(toIntegerOrNull(other.degree), 0)])
