UNWIND $ids AS id
MATCH (c:Wikiweave:Cluster {id: id})
REMOVE c.pending
