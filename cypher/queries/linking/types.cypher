MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  UNWIND $numbers AS number
  MATCH (c:Wikiweave:Concept {number: number})
  WITH c, head([title IN c.titles WHERE title STARTS WITH $prefix]) AS title
  RETURN [c.number, c.type, coalesce(substring(title, size($prefix)), c.name)]
}
