// A concept's id and first title tell what the build gave as its Wikidata id and its name, so
// users' changes to those show. Nothing tells its type.
MATCH (c:Wikiweave:Concept) WHERE $first <= c.number < $last AND c.profile IS NOT NULL
CREATE (p:Wikiweave:ConceptProfile {
  number: c.number,
  name: substring(c.titles[0], size(split(c.titles[0], ':')[0]) + 1),
  wikidata: CASE WHEN NOT c.id CONTAINS ':' THEN c.id END
})
SET COPIED
REMOVE REMOVED
