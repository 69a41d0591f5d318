UNWIND $keys AS key
MATCH (d:Wikiweave:Document {wikiweave_key: key})
DETACH DELETE d
