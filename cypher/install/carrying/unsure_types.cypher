// Types of which a migrated graph cannot say whether its build or a user gave them.
MATCH (n:Wikiweave:PREFIXConcept)
MATCH (p:PREFIXConceptProfile {number: n.number})
USING INDEX p:PREFIXConceptProfile(number)
WHERE p:Wikiweave AND p.type IS NULL AND n.type IS NOT NULL
RETURN elementId(n) AS old, n.id AS id, n.type AS type
