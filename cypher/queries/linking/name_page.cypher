MATCH (:Wikiweave:Build {id: $build})
CALL {
  MATCH (n:Wikiweave:Name)
  WHERE n.key >= $first AND NOT n:Own
  WITH n ORDER BY n.key LIMIT $size
  RETURN collect(n.key) AS keys, collect(n.linked) AS linked, collect(n.found) AS found,
         collect(n.popularity) AS popularity, collect(n.text = toLower(n.text)) AS lower
}
RETURN [keys, linked, found, popularity, lower]
