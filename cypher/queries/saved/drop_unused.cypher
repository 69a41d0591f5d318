UNWIND $ids AS id
MATCH (c:Wikiweave:Cluster {id: id})
WHERE NOT EXISTS { (c)--() }
DELETE c
