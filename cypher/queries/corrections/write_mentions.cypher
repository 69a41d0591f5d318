// In a changed span, the corrected mention goes. The linker's is set aside, or comes back if no
// correction is left there.
MATCH (r:Wikiweave:Own:Revision)
SET r.corrected = randomUUID()  // jobs know a place by its digest
WITH count(*) AS revised
UNWIND $rows AS row
MATCH (d:Wikiweave:Document {wikiweave_key: row.key})
CALL (d, row) {
  MATCH (d)<-[place:CORRECTS]-(:Wikiweave:Own:Correction)
  SET place.digest = row.digest
}
CALL (d, row) {
  MATCH (d)-[m:MENTIONS|LINKED_BEFORE]->(t)
  WITH m, t, row.changed[toStringOrNull(m.start) + '-' + toStringOrNull(m.end)] AS change
  WHERE change IS NOT NULL
  WITH m, t, change, properties(m) AS given, change.wikiweave_corrections IS NULL AS comes_back,
       type(m) = 'LINKED_BEFORE' OR m.wikiweave_corrections IS NULL AS is_linkers
  FOREACH (_ IN CASE WHEN is_linkers AND comes_back THEN [1] END |
    CREATE (d)-[new:MENTIONS]->(t) SET new = given SET new += change
  )
  FOREACH (_ IN CASE WHEN is_linkers AND NOT comes_back THEN [1] END |
    CREATE (d)-[new:LINKED_BEFORE]->(t) SET new = given SET new += change
  )
  DELETE m
}
UNWIND row.added AS mention
CALL (mention) {
  MATCH (target:Wikiweave:Concept {id: mention.target}) RETURN target
  UNION ALL
  MATCH (target:Wikiweave:Cluster {id: mention.target}) RETURN target
}
CREATE (d)-[m:MENTIONS]->(target)
SET m = mention.properties
