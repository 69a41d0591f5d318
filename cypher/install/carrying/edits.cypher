// Names as `edited` the properties of the node `n` that a build gives and a user has changed.
CALL (n) {
  OPTIONAL MATCH (p:PREFIXConceptProfile {number: n.number})
  USING INDEX p:PREFIXConceptProfile(number)
  WHERE p:Wikiweave AND n:PREFIXConcept
  RETURN [key IN $editable WHERE n:PREFIXConcept AND CASE
    // A concept that no wiki has any more lists its edits, and has nothing else but its basics.
    WHEN p IS NULL THEN key IN coalesce(n.wikiweave_edited, [])
                        OR (n[key] IS NOT NULL AND NOT key IN $basics)
    WHEN key IN coalesce(p.edited, []) THEN true
    WHEN p[key] IS NULL THEN n[key] IS NOT NULL AND key <> 'type'
    ELSE n[key] IS NULL OR n[key] <> p[key]
  END] AS edited
}
