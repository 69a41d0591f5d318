UNWIND $ids AS id
MATCH (d:Wikiweave:Document {id: id})
RETURN d.format, id, d.text, COLLECT {
  MATCH (d)-[m:MENTIONS]->(target:Wikiweave)
  WHERE m.start IS NOT NULL
  RETURN [elementId(m), m.start, m.end, m.text, m.confidence, target.id, target:Cluster, target.format]
}
