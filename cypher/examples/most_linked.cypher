// Which concepts do the most articles link to? This reads every concept.
MATCH (c:Wikiweave:Concept)
WHERE c.degree > 0
RETURN c.name AS concept, c.degree AS links
ORDER BY links DESC, concept
LIMIT 10
