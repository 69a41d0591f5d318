// Follows a MATCH of the documents `d`. A user may have pointed a mention anywhere.
RETURN elementId(d), coalesce(d.wikiweave_key, elementId(d)),
  coalesce(CASE WHEN d.format > 1 THEN toStringOrNull(d.collection) END, $default),
  properties(d),
  [(d)-[m:MENTIONS]->(target) |
    [properties(m), CASE WHEN target:Wikiweave&(Concept|Cluster) THEN target.id END]]
