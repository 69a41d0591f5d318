CALL () {
  MATCH (t:Wikiweave:Concept) WHERE t.id IN $ids RETURN t
  UNION
  MATCH (t:Wikiweave:Cluster) WHERE t.id IN $ids RETURN t
  UNION
  UNWIND $name AS name
  MATCH (t:Own) USING SCAN t:Own
  WHERE t:Wikiweave:Concept AND NOT t:Dropped AND t.name = name
  RETURN t
  UNION
  UNWIND $name AS name
  MATCH (t:Wikiweave:Cluster {name: name})
  WHERE NOT EXISTS { (t)<-[:CORRECTS_FROM]-({action: 'merge'}) }
  RETURN t
}
RETURN t.id, coalesce(t.name, t.id), t.type, t:Cluster, coalesce(t.keys, []) ORDER BY t.id
