// Documents that mention something, and those with a mention that a correction has `marked`.
RETURN COLLECT {
  MATCH (d:Wikiweave:Document)-[:MENTIONS|LINKED_BEFORE]->(:Wikiweave:Concept {id: $id})
  RETURN d.wikiweave_key AS key
  UNION
  MATCH (d:Wikiweave:Document)-[:MENTIONS|LINKED_BEFORE]->(:Wikiweave:Cluster {id: $id})
  RETURN d.wikiweave_key AS key
  UNION
  UNWIND $marked AS number
  MATCH (d:Wikiweave:Document)-[m:MENTIONS]->()
  WHERE number IN m.wikiweave_corrections
  RETURN d.wikiweave_key AS key
}
