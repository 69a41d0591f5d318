// Begins a query. A correction is not `whole` once its document or concept has been deleted.
MATCH (c:Wikiweave:Own:Correction)
WITH c, c.format > $format AS newer,
  c.parts = [EXISTS { (c)-[:CORRECTS_FROM]->() }, EXISTS { (c)-[:CORRECTS_TO]->() }]
  AND (c.name IS NOT NULL OR c.action = 'merge' OR EXISTS { (c)-[:CORRECTS]->(:Document) }) AS whole
