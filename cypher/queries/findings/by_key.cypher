CALL () {
  MATCH (d:Wikiweave:Document) WHERE d.wikiweave_key IN $keys RETURN d
  UNION
  MATCH (d:Wikiweave:Document) WHERE elementId(d) IN $elements RETURN d
}
