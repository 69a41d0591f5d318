// Categories and portals by their numbers, and lists by their ids.
RETURN COLLECT {
  MATCH (g:Wikiweave:Category) WHERE g.number IN $categories
  RETURN ['category', g.id, g.name, g.titles, coalesce(g.size, 0)]
} + COLLECT {
  MATCH (g:Wikiweave:Portal) WHERE g.number IN $portals
  RETURN ['portal', g.id, g.name, g.titles, coalesce(g.size, 0)]
} + COLLECT {
  MATCH (g:Wikiweave:List) WHERE g.id IN $lists
  RETURN ['list', g.id, g.name, g.titles, coalesce(g.size, 0)]
}
