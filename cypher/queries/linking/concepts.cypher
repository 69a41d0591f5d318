MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  UNWIND $numbers AS number
  MATCH (c:Wikiweave:Concept {number: number})
  MATCH (p:Wikiweave:ConceptProfile {number: number})
  RETURN [number, c.id, c.name, c.type, c.wikidata, c.titles, p.profile, p[$words],
          c.type <> p.type]
}
