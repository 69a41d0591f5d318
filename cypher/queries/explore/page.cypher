// What a concept's page shows beside its profile and its names.
MATCH (c:Wikiweave:Concept {id: $id})
RETURN
  COLLECT {
    MATCH (c)-[:IN_CATEGORY]->(g:Wikiweave:Category)
    RETURN ['category', g.id, g.name, g.titles, coalesce(g.size, 0)] ORDER BY g.size, g.id
  } + COLLECT {
    MATCH (c)-[:IN_PORTAL]->(g:Wikiweave:Portal)
    RETURN ['portal', g.id, g.name, g.titles, coalesce(g.size, 0)] ORDER BY g.size, g.id
  } + COLLECT {
    // A country is on thousands of lists, so only some are read.
    MATCH (c)<-[:LISTS]-(g:Wikiweave:List)
    WITH g LIMIT $lists
    RETURN ['list', g.id, g.name, g.titles, coalesce(g.size, 0)] ORDER BY g.size, g.id
  } AS groups,
  COUNT { (c)<-[:LISTS]-() } AS lists,
  COLLECT { MATCH (g:Wikiweave:List {id: $id}) RETURN coalesce(g.size, 0) }[0] AS members,
  COUNT { (c)<-[:MENTIONS]-() } AS mentions
