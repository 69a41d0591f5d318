MATCH (c:Wikiweave:Concept) WHERE c.id IN $ids
RETURN c.id, coalesce(c.name, c.id), c.wikidata
