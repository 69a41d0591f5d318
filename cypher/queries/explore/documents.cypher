// The saved documents that mention a concept, each with the text around its first mention.
MATCH (c:Wikiweave:Concept {id: $id})
RETURN COUNT { MATCH (c)<-[:MENTIONS]-(d:Wikiweave:Document) RETURN DISTINCT d } AS total,
  COLLECT {
    MATCH (c)<-[m:MENTIONS]-(d:Wikiweave:Document)
    WITH d, min([m.start, m.end]) AS span
    ORDER BY d.id, elementId(d) SKIP $offset LIMIT $limit
    WITH d, span[0] AS start, span[1] AS stop, CASE WHEN span[0] > 80 THEN span[0] - 80 ELSE 0 END AS first
    RETURN [toString(d.id), substring(d.text, first, start - first),
            substring(d.text, start, stop - start), substring(d.text, stop, 80)]
  }
