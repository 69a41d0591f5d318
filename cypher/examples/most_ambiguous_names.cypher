// Which names do links use for the most different things? This reads every name.
MATCH (n:Wikiweave:Name {language: 'en'})-[m:MEANS]->(c:Wikiweave:Concept)
WHERE m.count > 0
WITH n, count(c) AS meanings
WHERE meanings > 1
RETURN n.text AS name, meanings
ORDER BY meanings DESC, name
LIMIT 10
