// All from counters and lists of tokens, so it costs the same on any graph.
RETURN COUNT { MATCH (n) } AS nodes,
       COUNT { MATCH (n:Model) } AS models,
       COUNT { MATCH ()-[r]->() } AS relationships,
       COLLECT { CALL db.labels() YIELD label RETURN label } AS labels,
       COLLECT { CALL db.relationshipTypes() YIELD relationshipType RETURN relationshipType } AS types,
       COLLECT { CALL db.propertyKeys() YIELD propertyKey RETURN propertyKey } AS keys,
       COLLECT { MATCH (m:Wikiweave:Model) UNWIND keys(m) AS key RETURN key } AS model_keys
