// How do you get from one article to another by clicking links?
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Edvard Grieg'})-[:DESCRIBES]->(from)
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Washington, D.C.'})-[:DESCRIBES]->(to)
MATCH path = shortestPath((from)-[:LINKS_TO*..8]->(to))
RETURN [c IN nodes(path) | c.name] AS path
