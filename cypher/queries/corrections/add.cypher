// A number is never given twice, not even after its correction was undone.
MERGE (r:Wikiweave:Own:Revision)
SET r.corrected = randomUUID(), r.corrections = coalesce(r.corrections, 0) + 1
CREATE (c:Wikiweave:Own:Correction)
SET c = $properties, c.number = r.corrections, c.state = 'applying',
    c.made = toString(datetime.truncate('second', datetime({timezone: 'Z'})))
WITH c
CALL (c) {
  UNWIND $places AS place
  MATCH (d:Wikiweave:Document {wikiweave_key: place.key})
  CREATE (c)-[:CORRECTS {start: place.start, end: place.end, text: place.text}]->(d)
}
CALL (c) {
  UNWIND [[$source, true], [$target, false]] AS pair
  WITH pair[0] AS id, pair[1] AS is_source
  CALL (id) {
    MATCH (t:Wikiweave:Concept {id: id}) RETURN t
    UNION ALL
    MATCH (t:Wikiweave:Cluster {id: id}) RETURN t
  }
  FOREACH (_ IN CASE WHEN is_source THEN [1] END | CREATE (c)-[:CORRECTS_FROM]->(t))
  FOREACH (_ IN CASE WHEN NOT is_source THEN [1] END | CREATE (c)-[:CORRECTS_TO]->(t))
}
RETURN c.number
