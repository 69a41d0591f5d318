// Some mentions of each cluster, by document, so that each text is read once.
UNWIND $ids AS id
MATCH (c:Wikiweave:Cluster {id: id})
CALL (c) {
  MATCH (c)<-[m:MENTIONS]-(d:Wikiweave:Document)
  WHERE m.start IS :: INTEGER NOT NULL AND m.end IS :: INTEGER NOT NULL
  WITH d, m LIMIT 200
  RETURN d, m ORDER BY d.id, m.start LIMIT $limit
}
WITH d, collect([id, m.start, m.end]) AS spans
RETURN d.language, coalesce(d.text, ''), spans, COLLECT {
  MATCH (d)-[other:MENTIONS]->(o:Wikiweave:Concept)
  WHERE other.start IS :: INTEGER NOT NULL
  RETURN [other.start, o.id]
}
