// A mention is named by its span, since a load in between would change its element id.
// Where one is corrected, the change goes to the linker's answer behind it.
UNWIND $rows AS row
MERGE (d:Wikiweave:Document {wikiweave_key: row.key})
SET d += row.properties, d.format = $format
WITH d, row
CALL (d, row) {
  MATCH (d)-[m:MENTIONS|LINKED_BEFORE]->()
  WHERE type(m) = 'LINKED_BEFORE' OR m.wikiweave_corrections IS NULL
  WITH m, row.changed[toStringOrNull(m.start) + '-' + toStringOrNull(m.end)] AS change
  WHERE change IS NOT NULL
  SET m += change.properties
  WITH m WHERE change.removed
  DELETE m
}
UNWIND row.added AS mention
WITH d, mention
CALL (mention) {
  MATCH (target:Wikiweave:Concept {id: mention.target}) RETURN target
  UNION ALL
  MATCH (target:Wikiweave:Cluster {id: mention.target}) RETURN target
}
CREATE (d)-[m:MENTIONS]->(target)
SET m = mention.properties
