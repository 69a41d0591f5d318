MATCH (d:Wikiweave:Document)
WHERE ($collection IS NULL OR d.collection = $collection) AND (
  EXISTS { (d)<-[:CORRECTS]-() }
  OR EXISTS { (d)-[m:MENTIONS|LINKED_BEFORE]->() WHERE m.wikiweave_corrections IS NOT NULL }
)
RETURN d.wikiweave_key ORDER BY d.collection, d.id, d.wikiweave_key
