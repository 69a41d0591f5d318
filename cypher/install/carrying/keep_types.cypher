UNWIND $rows AS row
MATCH (new:Wikiweave:Concept {id: row.id})
MATCH (p:Wikiweave:ConceptProfile {number: new.number})
WHERE p.type <> row.type
SET new.type = row.type
RETURN count(*)
