// Saved documents with their mentions. A user may have pointed a mention anywhere.
UNWIND $rows AS row
MATCH (d:Wikiweave:Document {PROPERTIES})
RETURN d.wikiweave_key, properties(d),
  size(labels(d)) > 2 OR COUNT { (d)--() } > COUNT { (d)-[:MENTIONS]->() },
  COLLECT {
    MATCH (d)-[m:MENTIONS]->(target)
    RETURN [properties(m), CASE WHEN target:Wikiweave THEN target.id END,
            coalesce(target.wikiweave_former_ids, []), target.type,
            target:Wikiweave:Cluster, target.format]
  }
ORDER BY d.wikiweave_key
