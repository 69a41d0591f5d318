MATCH (r:Wikiweave:Own:Revision)
SET r.corrected = randomUUID()
WITH r
MATCH (c:Wikiweave:Own:Correction)
WITH c, c.number IN $standing AS stands
FOREACH (_ IN CASE WHEN stands AND c.state <> 'applied' THEN [1] END | SET c.state = 'applied')
FOREACH (_ IN CASE WHEN NOT stands THEN [1] END | DETACH DELETE c)
