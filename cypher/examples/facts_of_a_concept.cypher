// What do the infoboxes state of a concept, and in which wikis?
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Oslo'})-[:DESCRIBES]->(c)-[f:FACT]->(value)
WITH f, value ORDER BY f.wiki
RETURN f.property AS property, value.name AS value, collect(f.wiki) AS wikis
ORDER BY property, value
