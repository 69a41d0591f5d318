// The saved documents that mention a concept, each with the text around its first mention.
// A few are sorted by id. Many come as Neo4j stores them, so that only those shown are read.
MATCH (c:Wikiweave:Concept {id: $id})
WITH c, COUNT { MATCH (c)<-[:MENTIONS]-(d:Wikiweave:Document) RETURN DISTINCT d } AS total
RETURN total, COLLECT {
  CALL (c, total) {
    WITH c WHERE total <= $sorted
    MATCH (c)<-[:MENTIONS]-(d:Wikiweave:Document)
    RETURN DISTINCT d ORDER BY d.id, elementId(d) SKIP $offset LIMIT $limit
    UNION ALL
    WITH c WHERE total > $sorted
    MATCH (c)<-[:MENTIONS]-(d:Wikiweave:Document)
    RETURN DISTINCT d SKIP $offset LIMIT $limit
  }
  WITH d, head(COLLECT { MATCH (d)-[m:MENTIONS]->(c) RETURN m ORDER BY m.start LIMIT 1 }) AS m
  WITH d, m.start AS start, m.end AS stop
  WITH d, start, stop, CASE WHEN start > $width THEN start - $width ELSE 0 END AS first
  RETURN [coalesce(d.wikiweave_key, elementId(d)), toString(d.id), start,
          substring(d.text, first, start - first), substring(d.text, start, stop - start),
          substring(d.text, stop, $width)]
}
