// A kept mention is named by its span, since a load in between would change its element id.
UNWIND $rows AS row
MERGE (d:Wikiweave:Document {id: row.id})
SET d += row.properties, d.format = $format
WITH d, row
CALL (d, row) {
  MATCH (d)-[m:MENTIONS]->(:Wikiweave)
  WHERE m.start IS NOT NULL
  WITH m, row.kept[m.start + '-' + m.end] AS kept
  SET m.confidence = kept.confidence
  WITH m WHERE kept IS NULL
  DELETE m
}
UNWIND row.mentions AS mention
CALL (mention) {
  MATCH (target:Wikiweave:Concept {id: mention.target}) RETURN target
  UNION ALL
  MATCH (target:Wikiweave:Cluster {id: mention.target}) RETURN target
}
CREATE (d)-[:MENTIONS {
  start: mention.start, end: mention.end, text: mention.text, confidence: mention.confidence
}]->(target)
RETURN count(*)
