// A cluster to which a user gave a label, a property, a name or a type is in use.
MATCH (c:Wikiweave:Cluster)
WHERE NOT EXISTS { (c)--() } AND c.format <= $format AND size(labels(c)) = 2
  AND all(key IN keys(c) WHERE key IN $ours)
  AND coalesce(c.wikiweave_saved = [c.name, coalesce(c.type, '')], true)
CALL (c) { DELETE c } IN TRANSACTIONS
