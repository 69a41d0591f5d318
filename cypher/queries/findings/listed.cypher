MATCH (d:Wikiweave:Document)
WHERE d.wikiweave_key IS NOT NULL
RETURN coalesce(toStringOrNull(d.collection), ''), coalesce(toStringOrNull(d.id), ''),
  d.wikiweave_key
