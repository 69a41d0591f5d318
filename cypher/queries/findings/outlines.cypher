// Follows a MATCH of the documents `d`. In format 1, `collection` was a property of the user's.
RETURN d.format, coalesce(d.wikiweave_key, elementId(d)),
  coalesce(CASE WHEN d.format > 1 THEN toStringOrNull(d.collection) END, $default),
  coalesce(toStringOrNull(d.id), ''), toStringOrNull(d.language),
  [key IN $dates | toStringOrNull(d[key])],
  [(d)-[m:MENTIONS]->(target:Wikiweave&(Concept|Cluster)) |
    [target.id, toStringOrNull(coalesce(m.type, target.type))]]
