// Users' own entities, with the build and the revision that they belong to.
MATCH (b:Wikiweave:Build)
RETURN b.id, head(COLLECT { MATCH (r:Wikiweave:Own:Revision) RETURN r.id }), COLLECT {
  MATCH (c:Own) USING SCAN c:Own
  WHERE c:Wikiweave:Concept AND NOT c:Dropped
  RETURN [c.format, c.id, c.name, c.type, c.description,
          COLLECT { MATCH (n:Wikiweave:Name)-[m:MEANS]->(c) RETURN n.text ORDER BY m.place },
          COLLECT {
            MATCH (c)-[r:RELATED_TO]->(o:Wikiweave:Concept) RETURN [o.id, o.number] ORDER BY r.place
          },
          CASE WHEN c.wikiweave_input IS NOT NULL THEN properties(c) END]
  ORDER BY c.id
}
