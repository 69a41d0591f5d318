// What is a thing called, in every language, and where does each name come from?
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Cologne'})-[:DESCRIBES]->(c:Wikiweave:Concept)
MATCH (c)<-[m:MEANS]-(n:Wikiweave:Name)
RETURN n.language AS language, n.text AS name, m.count AS links, m.sources AS sources
ORDER BY language, links DESC, name
