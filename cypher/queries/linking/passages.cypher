MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  UNWIND $ranks AS rank
  MATCH (p:Wikiweave:Passage {rank: rank})
  RETURN p.data ORDER BY rank
}
