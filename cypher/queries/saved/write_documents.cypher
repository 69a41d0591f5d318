UNWIND $rows AS row
MERGE (d:Wikiweave:Document {id: row.id})
SET d += row.properties, d.format = $format
WITH d, row
CALL (row) {
  UNWIND row.outdated AS id
  MATCH ()-[m:MENTIONS]->() WHERE elementId(m) = id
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
