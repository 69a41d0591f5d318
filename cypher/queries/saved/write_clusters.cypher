UNWIND $rows AS row
MERGE (c:Wikiweave:Cluster {id: row.id})
ON CREATE SET c.name = row.name, c.type = row.type, c.keys = [],
              c.wikiweave_saved = [row.name, coalesce(row.type, '')]
SET c.format = $format, c.keys = c.keys + [key IN row.keys WHERE NOT key IN c.keys]
