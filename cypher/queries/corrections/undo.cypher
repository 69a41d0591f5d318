MATCH (r:Wikiweave:Own:Revision)
SET r.corrected = randomUUID()
WITH r
MATCH (c:Wikiweave:Own:Correction)
WHERE c.number IN $numbers
SET c.state = 'undoing'
