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
    WITH g LIMIT 200
    RETURN ['list', g.id, g.name, g.titles, coalesce(g.size, 0)] ORDER BY g.size, g.id
  } + COLLECT {
    MATCH (g:Wikiweave:List {id: $id})
    RETURN ['list', g.id, g.name, g.titles, coalesce(g.size, 0)]
  } AS groups,
  COLLECT {
    MATCH (c)<-[m:MENTIONS]-(d:Wikiweave:Document)
    WITH d, m LIMIT 200
    WITH d, min([m.start, m.end]) AS span
    ORDER BY d.id LIMIT $limit
    WITH d, span[0] AS start, span[1] AS stop, CASE WHEN span[0] > 80 THEN span[0] - 80 ELSE 0 END AS first
    RETURN [toString(d.id), substring(d.text, first, start - first),
            substring(d.text, start, stop - start), substring(d.text, stop, 80)]
  } AS documents,
  COUNT { (c)<-[:MENTIONS]-() } AS mentions
