UNWIND $ids AS id
MATCH (c:Wikiweave:Concept {id: id})
RETURN id, COLLECT {
  MATCH (n:Wikiweave:Name)-[m:MEANS]->(c)
  // An anchor that one page uses is as often a turn of phrase as a name.
  WHERE (n.language = $language OR 'user' IN m.sources)
    AND (m.count > 1 OR any(source IN m.sources WHERE NOT source IN ['anchor', 'disambiguation']))
  RETURN n.text ORDER BY m.count DESC, n.text LIMIT 20
}
