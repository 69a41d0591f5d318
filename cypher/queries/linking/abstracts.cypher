UNWIND $ids AS id
MATCH (c:Wikiweave:Concept {id: id})
RETURN id, coalesce(head(COLLECT {
  MATCH (a:Wikiweave:Article)-[:DESCRIBES]->(c)
  WHERE a.abstract IS NOT NULL
  RETURN a.abstract ORDER BY a.language = $language DESC, a.wiki = 'en' DESC, a.wiki
}), toStringOrNull(c.description))
