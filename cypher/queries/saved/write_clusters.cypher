UNWIND $rows AS row
MERGE (c:Wikiweave:Cluster {id: row.id})
ON CREATE SET c.name = row.name, c.type = row.type, c.keys = [],
              c.wikiweave_saved = [row.name, coalesce(row.type, '')]
WITH c, row, coalesce(c.keys, []) AS known
SET c.format = $format, c.keys = known + [key IN row.keys WHERE NOT key IN known]
