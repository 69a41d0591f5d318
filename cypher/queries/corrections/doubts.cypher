// Names with their answers, by the number of mentions that are expected to be wrong.
MATCH (d:Wikiweave:Document)-[m:MENTIONS]->(t)
WHERE m.confidence < 1 AND ($collection IS NULL OR d.collection = $collection)
WITH m.text AS name, t, count(*) AS mentions, avg(m.confidence) AS confidence,
     collect(m)[..$examples] AS examples
WHERE confidence < $sure AND name IS NOT NULL AND t:Wikiweave
ORDER BY mentions * (1 - confidence) DESC, name, t.id
WITH collect([name, t, mentions, confidence, examples]) AS doubts
RETURN size(doubts), COLLECT {
  UNWIND doubts[..$limit] AS doubt
  WITH doubt, doubt[1] AS t, doubt[4] AS examples
  RETURN {
    name: doubt[0], answer: t.id, title: coalesce(t.name, t.id), cluster: t:Cluster,
    type: examples[0].type, mentions: doubt[2], confidence: doubt[3],
    examples: COLLECT {
      UNWIND examples AS m
      WITH m WHERE m.start IS :: INTEGER NOT NULL AND m.end IS :: INTEGER NOT NULL
      WITH m, startNode(m) AS d, CASE WHEN m.start > $width THEN m.start - $width ELSE 0 END AS first
      RETURN {
        key: d.wikiweave_key, collection: d.collection, document: d.id, start: m.start, end: m.end,
        before: substring(d.text, first, m.start - first), after: substring(d.text, m.end, $width)
      }
    }
  }
}
