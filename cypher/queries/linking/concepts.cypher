MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  UNWIND $numbers AS number
  MATCH (c:Wikiweave:Concept {number: number})
  RETURN [number, c.id, c.name, c.type, c.wikidata, c.titles, c.profile, c[$words]]
}
