UNWIND $ids AS id
MATCH (d:Wikiweave:Document {id: id})
RETURN d.format, id, d.text, coalesce(d.input_keys, []), COLLECT {
  MATCH (d)-[m:MENTIONS]->(target:Wikiweave)
  WHERE m.start IS NOT NULL
  RETURN [m.start, m.end, m.text, target.id, target:Cluster, target.format]
}
