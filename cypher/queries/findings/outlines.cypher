// Follows a MATCH of the documents `d`. In format 1, `collection` was a property of the user's.
RETURN d.format, coalesce(d.wikiweave_key, elementId(d)),
  coalesce(CASE WHEN d.format > 1 THEN toStringOrNull(d.collection) END, $default),
  coalesce(toStringOrNull(d.id), ''), toStringOrNull(d.language),
  [key IN $dates | toStringOrNull(d[key])],
  // `French` is of the type other, but France is a place all the same, unless a user says so.
  [(d)-[m:MENTIONS]->(target:Wikiweave&(Concept|Cluster)) | [target.id, toStringOrNull(CASE
    WHEN m.type <> 'other' THEN m.type
    WHEN target:Cluster OR any(n IN m.wikiweave_corrections WHERE n IN $retyping)
      THEN coalesce(m.type, target.type)
    ELSE target.type
  END)]]
