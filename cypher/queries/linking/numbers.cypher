MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  UNWIND $ids AS id
  MATCH (c:Wikiweave:Concept {id: id})
  WHERE c.number IS NOT NULL
  RETURN [id, c.number]
}
