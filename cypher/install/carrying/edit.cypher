// The rest of a query over rows with a `new` concept. An edit that the build happens to agree
// with is noted, or a later build could undo it.
CALL (row, new) {
  MATCH (p:Wikiweave:ConceptProfile {number: new.number})
  WITH p, [key IN row.edited
           WHERE coalesce(new[key] = p[key], new[key] IS NULL AND p[key] IS NULL)] AS agreed
  WHERE agreed <> []
  SET p.edited = agreed
}
