// Which concepts are linked from the same articles as this one? The score is Jaccard's.
// This reads all links of those articles, which for a hub takes long.
MATCH (:Wikiweave:Article {wiki: 'en', title: 'Microsoft'})-[:DESCRIBES]->(c)
MATCH (c)<-[:LINKS_TO]-(citing)-[:LINKS_TO]->(other:Wikiweave:Concept)
WITH c, other, count(citing) AS shared
RETURN other.name AS concept, round(1.0 * shared / (c.degree + other.degree - shared), 2) AS score
ORDER BY score DESC, concept
LIMIT 10
