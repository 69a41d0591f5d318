// What users attached with Cypher to the parts of an entity that a change would delete: all of it
// if it is `removed`, else the names and relations that are not in the row.
UNWIND $rows AS row
MATCH (c:Wikiweave:Own:Concept {id: row.id})
WITH c, row, row.removed
  AND NOT EXISTS { (c)<-[:MENTIONS|LINKED_BEFORE|CORRECTS_FROM|CORRECTS_TO]-(:Wikiweave) } AS deleted
CALL (c, row, deleted) {
  WITH c WHERE deleted
  RETURN c AS node, row.ours AS ours, ['Concept'] AS kinds
  UNION ALL
  MATCH (c)<-[:MEANS]-(node:Wikiweave&Own&Name&!Dropped)
  WHERE NOT node.text IN row.names
  RETURN node, ['text', 'key', 'format'] AS ours, ['Name'] AS kinds
  UNION ALL
  RETURN null AS node, [] AS ours, [] AS kinds
}
WITH c, node, ours, kinds, CASE
  WHEN node IS NULL THEN COLLECT {
    MATCH (c)-[r:RELATED_TO]-(other:Wikiweave:Concept)
    WHERE NOT deleted AND (row.removed OR (startNode(r) = c AND NOT other.id IN row.related))
    RETURN r
  }
  ELSE COLLECT { MATCH (node)-[r]-() WHERE node = c OR NOT deleted OR endNode(r) <> c RETURN r }
END AS relationships, row.removed AS removed
RETURN c.id, node.text,
  [key IN coalesce(keys(node), []) WHERE NOT key IN ours],
  [label IN coalesce(labels(node), []) WHERE NOT label IN kinds + ['Wikiweave', 'Own']],
  COLLECT {
    UNWIND relationships AS r
    WITH r, startNode(r) AS source, endNode(r) AS target
    WITH r, source, CASE WHEN source = coalesce(node, c) THEN target ELSE source END AS other,
      CASE type(r)
        WHEN 'MEANS' THEN source:Own AND target = c
          AND all(key IN keys(r) WHERE key IN ['count', 'sources', 'place'])
        WHEN 'RELATED_TO' THEN source:Own:Concept AND target:Wikiweave:Concept
          AND (keys(r) = ['place'] OR (NOT removed AND keys(r) = []))
        ELSE false
      END AS is_ours
    WHERE NOT is_ours
    RETURN [type(r), other = source, [label IN labels(other) WHERE label <> 'Wikiweave'],
            toStringOrNull(coalesce(other.name, other.id, other.text))]
  }
