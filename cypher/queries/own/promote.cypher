// The node stays, with its mentions.
MATCH (c:Wikiweave:Cluster {id: $cluster})
REMOVE c:Cluster, c.keys
SET c:Own:Concept, c.id = $id
