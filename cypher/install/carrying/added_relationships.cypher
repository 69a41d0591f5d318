// Those with a type or a property that no build has, and facts from no wiki. Nothing indexes
// properties of unknown names, so this reads every relationship, but without their nodes.
MATCH EDGES
WHERE $keys[type(r)] IS NULL OR any(key IN keys(r) WHERE NOT key IN $keys[type(r)])
   OR (r:FACT AND r.wiki IS NULL)
RETURN elementId(r) AS id
UNION ALL
// Those with an end that no build has.
JOINS
RETURN elementId(r) AS id
