// A category, portal or list with the first of its members. A list has the id of its concept.
CALL () {
  MATCH (g:Wikiweave:Category {id: $id}) RETURN g, 'category' AS kind
  UNION
  MATCH (g:Wikiweave:Portal {id: $id}) RETURN g, 'portal' AS kind
  UNION
  MATCH (g:Wikiweave:List {id: $id}) RETURN g, 'list' AS kind
}
RETURN [kind, g.id, g.name, g.titles, coalesce(g.size, 0)] AS group,
  COLLECT {
    MATCH (g)-[:IN_CATEGORY|IN_PORTAL|LISTS]-(c:Wikiweave:Concept)
    WHERE c.number IS NOT NULL
    RETURN c.number LIMIT $limit
  } + COLLECT {
    // Of a group too large to read, the best known concepts are asked whether they are in it.
    UNWIND CASE WHEN g.size > $limit THEN $known END AS number
    MATCH (c:Wikiweave:Concept {number: number})
    WHERE EXISTS { (c)-[:IN_CATEGORY|IN_PORTAL]->(g) }
    RETURN number
  } AS members,
  COLLECT {
    MATCH (g)-[:SUBCATEGORY_OF|COVERS]->(c:Wikiweave:Category)
    WITH c LIMIT $limit
    RETURN ['category', c.id, c.name, c.titles, coalesce(c.size, 0)] ORDER BY c.size DESC, c.id
    LIMIT $categories
  } AS outward,
  COLLECT {
    MATCH (g)<-[:SUBCATEGORY_OF]-(c:Wikiweave:Category)
    WITH c LIMIT $limit
    RETURN ['category', c.id, c.name, c.titles, coalesce(c.size, 0)] ORDER BY c.size DESC, c.id
    LIMIT $categories
  } AS inward
