UNWIND $rows AS row
MERGE (c:Wikiweave:Cluster {id: row.id})
ON CREATE SET c.name = row.name, c.type = row.type, c.keys = [], c.pending = true
SET c.format = $format, c.keys = c.keys + [key IN row.keys WHERE NOT key IN c.keys]
