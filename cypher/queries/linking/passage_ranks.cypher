MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  MATCH (p:Wikiweave:Passage)
  WHERE p.kind = $kind AND ($language IS NULL OR p.language = $language)
    AND (p.featured OR NOT $featured)
  RETURN p.rank ORDER BY p.rank
}
