// Of some mentions of each cluster: the language, the text before and after, and concepts nearby.
UNWIND $ids AS id
MATCH (c:Wikiweave:Cluster {id: id})
RETURN id, COLLECT {
  MATCH (c)<-[m:MENTIONS]-(d:Wikiweave:Document)
  WHERE m.start IS NOT NULL
  WITH d, m LIMIT 200
  WITH d, m ORDER BY d.id, m.start LIMIT $limit
  WITH d, m, CASE WHEN m.start > $width THEN m.start - $width ELSE 0 END AS first
  RETURN [d.language,
          substring(d.text, first, m.start - first) + ' ' + substring(d.text, m.end, $width),
          COLLECT {
            MATCH (d)-[other:MENTIONS]->(o:Wikiweave:Concept)
            WHERE first <= other.start < m.end + $width
            RETURN o.id
          }]
}
