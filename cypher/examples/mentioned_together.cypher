// Which documents, saved with `wikiweave link --save`, mention both of two things?
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Oslo'})-[:DESCRIBES]->(a)
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Bergen'})-[:DESCRIBES]->(b)
MATCH (a)<-[:MENTIONS]-(d:Wikiweave:Document)-[:MENTIONS]->(b)
RETURN DISTINCT d.id AS document
ORDER BY document
