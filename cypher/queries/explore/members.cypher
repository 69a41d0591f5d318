// A category, portal or list with the first of its members. A list has the id of its concept.
CALL () {
  MATCH (g:Wikiweave:Category {id: $id}) RETURN g, 'category' AS kind
  UNION
  MATCH (g:Wikiweave:Portal {id: $id}) RETURN g, 'portal' AS kind
  UNION
  MATCH (g:Wikiweave:List {id: $id}) RETURN g, 'list' AS kind
}
RETURN [kind, g.id, g.name, g.titles, coalesce(g.size, 0)] AS group, COLLECT {
  MATCH (g)-[:IN_CATEGORY|IN_PORTAL|LISTS]-(c:Wikiweave:Concept)
  WHERE c.number IS NOT NULL
  RETURN c.number LIMIT $limit
} AS members
