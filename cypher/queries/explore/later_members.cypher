// The members after the $first that `members` reads, without those that it knew.
CALL () {
  MATCH (g:Wikiweave:Category {id: $id}) RETURN g
  UNION
  MATCH (g:Wikiweave:Portal {id: $id}) RETURN g
  UNION
  MATCH (g:Wikiweave:List {id: $id}) RETURN g
}
MATCH (g)-[:IN_CATEGORY|IN_PORTAL|LISTS]-(c:Wikiweave:Concept)
WHERE c.number IS NOT NULL
WITH c SKIP $first
WITH c WHERE NOT c.number IN $known
WITH c SKIP $offset LIMIT $limit
RETURN collect(c.number)
