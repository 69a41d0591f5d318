// What can a name mean, and how often do links with that text mean each thing?
// A name's key has no case, accents or punctuation.
MATCH (:Wikiweave:Name {key: 'washington', language: 'en'})-[m:MEANS]->(c:Wikiweave:Concept)
RETURN c.name AS concept, sum(m.count) AS links
ORDER BY links DESC, concept
