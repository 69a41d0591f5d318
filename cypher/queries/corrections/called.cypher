MATCH (d:Wikiweave:Document {wikiweave_key: $name})
RETURN d.wikiweave_key AS key
UNION
MATCH (d:Wikiweave:Document {id: $name})
WHERE $collection IS NULL OR d.collection = $collection
RETURN d.wikiweave_key AS key
