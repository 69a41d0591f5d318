// The lists of a concept after those that `page` reads.
MATCH (:Wikiweave:Concept {id: $id})<-[:LISTS]-(g:Wikiweave:List)
WITH g SKIP $offset LIMIT $limit
RETURN collect(['list', g.id, g.name, g.titles, coalesce(g.size, 0)])
