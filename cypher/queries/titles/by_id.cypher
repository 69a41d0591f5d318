// The concept that has each id, as its own or as its Wikidata id.
UNWIND $ids AS asked
CALL (asked) {
  MATCH (concept:Wikiweave:Concept {id: asked}) RETURN concept
  UNION
  MATCH (concept:Wikiweave:Concept {wikidata: asked}) RETURN concept
}
RETURN collect([asked, concept.id]) AS found
