// Those with a type or a property that no build has. Nothing indexes properties of unknown names,
// so this reads every relationship, but in the order of the store and without their nodes.
MATCH EDGES
WHERE $keys[type(r)] IS NULL OR any(key IN keys(r) WHERE NOT key IN $keys[type(r)])
RETURN elementId(r) AS id
UNION ALL
// Those with an end that no build has.
JOINS
RETURN elementId(r) AS id
