MATCH (c:Wikiweave:Cluster)
UNWIND c.keys AS key
WITH c, key WHERE key IN $keys
// One that was merged into a namesake is no rival of it.
WITH c, key WHERE NOT EXISTS {
  (c)<-[:CORRECTS_FROM]-({action: 'merge'})-[:CORRECTS_TO]->(other:Cluster) WHERE key IN other.keys
}
RETURN c.format, key, c.id
