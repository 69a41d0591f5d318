// A cluster's spellings, the concepts that a user related it to, and those that its documents
// mention most.
MATCH (c:Wikiweave:Cluster {id: $id})
RETURN c.format, c.name, c.type, toStringOrNull(c.description), coalesce(c.keys, []),
  COLLECT {
    MATCH (c)<-[m:MENTIONS]-(d:Wikiweave:Document)
    WHERE m.text IS NOT NULL
    WITH m.text AS text, d.language AS language, count(*) AS uses
    RETURN [text, language] ORDER BY uses DESC, text
  },
  COLLECT { MATCH (c)-[:RELATED_TO]->(o:Wikiweave:Concept) RETURN o.id ORDER BY o.id },
  COLLECT {
    MATCH (c)<-[:MENTIONS]-(d:Wikiweave:Document)
    WITH DISTINCT d LIMIT 1000
    MATCH (d)-[:MENTIONS]->(o:Wikiweave:Concept)
    WITH o, count(DISTINCT d) AS documents
    RETURN o.id ORDER BY documents DESC, o.degree, o.id LIMIT $related
  }
