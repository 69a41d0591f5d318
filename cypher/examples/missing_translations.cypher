// Which English articles have no German counterpart, the most linked first? This reads every concept.
MATCH (:Wikiweave:Article {wiki: 'en'})-[:DESCRIBES]->(c:Wikiweave:Concept)
WHERE none(title IN c.titles WHERE title STARTS WITH 'de:')
RETURN c.name AS concept, c.degree AS links
ORDER BY links DESC, concept
LIMIT 100
