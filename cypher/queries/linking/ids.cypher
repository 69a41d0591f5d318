MATCH (:Wikiweave:Build {id: $build})
RETURN CASE $label
  WHEN 'Concept' THEN COLLECT {
    MATCH (n:Wikiweave:Concept) WHERE $first <= n.number < $last RETURN n.id ORDER BY n.number
  }
  WHEN 'Category' THEN COLLECT {
    MATCH (n:Wikiweave:Category) WHERE $first <= n.number < $last RETURN n.id ORDER BY n.number
  }
END
