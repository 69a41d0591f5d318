MATCH (d:Wikiweave:Document)
WHERE toLower(toStringOrNull(d.text)) CONTAINS $word
RETURN collect(d.wikiweave_key)
