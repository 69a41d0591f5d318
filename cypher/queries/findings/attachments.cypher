UNWIND $keys AS key
MATCH (d:Wikiweave:Document {wikiweave_key: key})
RETURN key, [label IN labels(d) WHERE NOT label IN ['Wikiweave', 'Document']], COLLECT {
  MATCH (d)-[r]-(other)
  WHERE (NOT type(r) IN ['MENTIONS', 'LINKED_BEFORE'] OR startNode(r) <> d)
    AND NOT other:Wikiweave:Correction
  RETURN [type(r), startNode(r) <> d, [label IN labels(other) WHERE label <> 'Wikiweave'],
          toStringOrNull(coalesce(other.name, other.id, other.text))]
}, COLLECT {
  // The correction of a name outlasts the place where it was made.
  MATCH (d)<-[:CORRECTS]-(c:Wikiweave:Correction) WHERE c.name IS NULL
  RETURN DISTINCT c.number AS number ORDER BY number
}
