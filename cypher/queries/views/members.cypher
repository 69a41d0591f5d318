MATCH (group:Wikiweave&(Category|Portal|List) {id: $id})
OPTIONAL MATCH path = (group)-[:IN_CATEGORY|IN_PORTAL|LISTS]-(:Concept)
RETURN group, path LIMIT 100
