// `name_page` with three more columns. A meaning is its count and its type in one number.
MATCH (:Wikiweave:Build {id: $build})
CALL {
  MATCH (n:Wikiweave:Name)
  WHERE n.key >= $first AND NOT n:Own
  WITH n ORDER BY n.key LIMIT $size
  RETURN collect(n.key) AS keys, collect(n.text) AS texts, collect(n.language) AS languages,
         collect(n.linked) AS linked, collect(n.found) AS found,
         collect(n.popularity) AS popularity, collect(n.text = toLower(n.text)) AS lower,
         collect([(n)-[m:MEANS]->(c) | 4 * m.count + CASE c.type
           WHEN 'person' THEN 1 WHEN 'organisation' THEN 2 WHEN 'place' THEN 3 ELSE 0 END
         ]) AS meanings
}
RETURN [keys, linked, found, popularity, lower, texts, languages, meanings]
