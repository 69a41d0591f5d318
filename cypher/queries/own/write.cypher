// An entity keeps its node, or gets that of a promoted cluster, with whatever is attached to it.
// So does each name that it still has.
UNWIND $rows AS row
CALL (row) {
  MATCH (c:Wikiweave:Cluster {id: $cluster})
  REMOVE c:Cluster, c.keys, c.wikiweave_saved
  SET c.wikiweave_former_ids = coalesce(c.wikiweave_former_ids, []) + c.id
  SET c:Own:Concept, c.id = row.id
}
MERGE (c:Wikiweave:Own:Concept {id: row.id})
SET c += row.properties, c.format = $format
WITH c, row
CALL (c, row) {
  MATCH (c)<-[:MEANS]-(n:Wikiweave&Own&Name&!Dropped)
  WHERE NOT n.text IN row.names
  DETACH DELETE n
}
WITH c, row, COLLECT { MATCH (c)<-[m:MEANS]-(:Wikiweave&Own&Name&!Dropped) RETURN m } AS kept
FOREACH (place IN range(0, size(row.names) - 1) |
  FOREACH (m IN [m IN kept WHERE startNode(m).text = row.names[place]] | SET m.place = place)
  FOREACH (_ IN CASE WHEN none(m IN kept WHERE startNode(m).text = row.names[place]) THEN [1] END |
    CREATE (:Wikiweave:Own:Name {text: row.names[place], key: row.keys[place], format: $format})
           -[:MEANS {count: 0, sources: ['user'], place: place}]->(c)
  )
)
