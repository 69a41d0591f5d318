// What lies within 50 km of a place? The index of locations answers this.
MATCH (:Wikiweave:Article {wiki: 'en', title: 'White House'})-[:DESCRIBES]->(centre)
MATCH (c:Wikiweave:Concept)
WHERE point.distance(c.location, centre.location) <= 50000 AND c <> centre
RETURN c.name AS concept, round(point.distance(c.location, centre.location) / 1000, 1) AS km
ORDER BY km
