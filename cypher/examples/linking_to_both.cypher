// Which articles link to both of two things?
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Oslo'})-[:DESCRIBES]->(a)
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Bergen'})-[:DESCRIBES]->(b)
MATCH (a)<-[:LINKS_TO]-(c:Wikiweave:Concept)-[:LINKS_TO]->(b)
RETURN c.name AS concept
ORDER BY concept
