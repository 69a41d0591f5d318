MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  UNWIND $numbers AS number
  MATCH (c:Wikiweave:Concept {number: number})
  RETURN COLLECT {
    MATCH (source)-[:LINKS_TO]->(c) WHERE source.number IS NOT NULL RETURN source.number
  }
}
