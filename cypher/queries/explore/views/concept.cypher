MATCH (concept:Wikiweave:Concept {id: $id})
OPTIONAL MATCH path =
  (concept)-[:DESCRIBES|MEANS|IN_CATEGORY|IN_PORTAL|LISTS|MENTIONS]-()
RETURN concept, path LIMIT 100
