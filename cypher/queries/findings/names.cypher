UNWIND $ids AS id
CALL (id) {
  MATCH (target:Wikiweave:Concept {id: id}) RETURN target
  UNION ALL
  MATCH (target:Wikiweave:Cluster {id: id}) RETURN target
}
RETURN id, coalesce(toStringOrNull(target.name), id), coalesce(target.titles, []),
  toStringOrNull(target.type), target:Concept
