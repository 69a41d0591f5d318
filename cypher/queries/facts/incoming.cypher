// A country is the value of a million facts, so only some are read.
MATCH (c:Wikiweave:Concept {id: $id})
WITH c, COUNT { (c)<-[:FACT]-() } <= $limit AS complete
RETURN complete, COLLECT {
  CALL (c, complete) {
    MATCH (c)<-[f:FACT]-(subject) RETURN f, subject LIMIT $limit
    UNION
    // Then the best known concepts are asked whether they have such a fact.
    UNWIND CASE WHEN NOT complete THEN $known END AS number
    MATCH (subject:Wikiweave:Concept {number: number})
    UNWIND [(subject)-[f:FACT]->(value) WHERE value.number = c.number | f] AS f
    RETURN f, subject
  }
  WITH DISTINCT f.property AS property, subject
  WHERE property IS :: STRING NOT NULL AND subject:Wikiweave:Concept
  RETURN [property, subject.id] ORDER BY subject.degree DESC, subject.id, property
}
