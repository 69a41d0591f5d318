// An entity keeps its node, or gets that of a promoted cluster, with whatever is attached to it.
MERGE (revision:Wikiweave:Own:Revision)
SET revision.id = randomUUID()
WITH count(*) AS once
UNWIND $rows AS row
CALL (row) {
  MATCH (c:Wikiweave:Cluster {id: $cluster})
  REMOVE c:Cluster, c.keys
  SET c:Own:Concept, c.id = row.id
}
MERGE (c:Wikiweave:Own:Concept {id: row.id})
SET c.name = row.name, c.type = row.type, c.description = row.description, c.format = $format
WITH c, row
CALL (c) {
  MATCH (n:Wikiweave:Own:Name)-[:MEANS]->(c)
  WHERE NOT n:Dropped
  DETACH DELETE n
}
FOREACH (place IN range(0, size(row.names) - 1) |
  CREATE (:Wikiweave:Own:Name {text: row.names[place], key: row.keys[place], format: $format})
         -[:MEANS {count: 0, sources: ['user'], place: place}]->(c)
)
