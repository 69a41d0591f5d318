// Follows `each`.
WHERE NOT newer AND (c.state <> 'applied' OR NOT whole)
WITH c, whole AND c.state <> 'undoing' AS stands
SET c.state = 'applied'
WITH c WHERE NOT stands
DETACH DELETE c
