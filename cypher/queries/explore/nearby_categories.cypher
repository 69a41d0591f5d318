// The categories right below a group, or those that it is in or covers; the largest first.
CALL () {
  MATCH (g:Wikiweave:Category {id: $id}) RETURN g
  UNION
  MATCH (g:Wikiweave:Portal {id: $id}) RETURN g
  UNION
  MATCH (g:Wikiweave:List {id: $id}) RETURN g
}
WITH COLLECT {
  MATCH (g)<-[:SUBCATEGORY_OF]-(c:Wikiweave:Category) WHERE $below
  RETURN c ORDER BY c.size DESC, c.id
} + COLLECT {
  MATCH (g)-[:SUBCATEGORY_OF|COVERS]->(c:Wikiweave:Category) WHERE NOT $below
  RETURN c ORDER BY c.size DESC, c.id
} AS found
RETURN size(found) AS total,
  [c IN found[$offset..$offset + $limit] | ['category', c.id, c.name, c.titles, coalesce(c.size, 0)]]
