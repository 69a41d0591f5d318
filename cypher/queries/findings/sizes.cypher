// Both come from Neo4j's store of counts.
CALL () { MATCH (d:Document) RETURN count(d) AS documents }
CALL () { MATCH ()-[m:MENTIONS]->() RETURN count(m) AS mentions }
RETURN documents, mentions
