MATCH (d:Wikiweave:Document)
RETURN collect(d.wikiweave_key)
