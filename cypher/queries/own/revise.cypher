MERGE (revision:Wikiweave:Own:Revision)
SET revision.id = randomUUID()
