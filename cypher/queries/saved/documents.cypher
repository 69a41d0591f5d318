// Saved documents with their mentions. A user may have pointed a mention anywhere.
UNWIND $rows AS row
MATCH (d:Wikiweave:Document {PROPERTIES})
RETURN d.wikiweave_key, properties(d),
  size(labels(d)) > 2 OR COUNT { (d)--() } > COUNT { (d)-[:MENTIONS|LINKED_BEFORE]->() },
  [(d)<-[place:CORRECTS]-(:Wikiweave) | [place.start, place.end]],
  COLLECT {
    MATCH (d)-[m:MENTIONS|LINKED_BEFORE]->(target)
    RETURN [properties(m), CASE WHEN target:Wikiweave THEN target.id END,
            coalesce(target.wikiweave_former_ids, []), target.type,
            target:Wikiweave:Cluster, target.format, type(m) = 'MENTIONS']
  }
ORDER BY d.wikiweave_key
