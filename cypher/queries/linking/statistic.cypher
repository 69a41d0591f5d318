MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  MATCH (s:Wikiweave:Statistic {name: $name})
  RETURN s.values ORDER BY s.part
}
