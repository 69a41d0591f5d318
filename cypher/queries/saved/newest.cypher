MATCH (d:Wikiweave:Document)
WHERE d.format > $format
RETURN d.format, d.id LIMIT 1
