// Values that two nodes with the label would share after the cutover.
MATCH (n:StagedLABEL|LABEL)
WHERE NOT n:BUILT
WITH [key IN $keys | n[key]] AS values, count(*) AS nodes
WHERE nodes > 1 AND all(value IN values WHERE value IS NOT NULL)
RETURN values LIMIT 1
