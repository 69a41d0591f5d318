// Which categories, portals and lists is a thing in?
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Oslo'})-[:DESCRIBES]->(c)
MATCH (c)-[r:IN_CATEGORY|IN_PORTAL|LISTS]-(group:Wikiweave)
RETURN type(r) AS relation, group.name AS name, group.size AS size
ORDER BY relation, name
