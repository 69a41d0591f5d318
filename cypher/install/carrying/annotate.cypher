// The rest of a query over rows with a `start` and an `end`. What the new build says of one of
// Wikipedia's relationships stands. Each row takes one of its own, so that none overwrites another.
CALL (row, start, end) {
  OPTIONAL MATCH (start)-[plain:TYPE]->(end) WHERE all(key IN keys(plain) WHERE key IN row.ours)
    AND (NOT plain:FACT
         OR (plain.property = row.properties.property AND plain.wiki = row.properties.wiki))
  WITH plain LIMIT 1
  SET plain += row.added
  WITH plain WHERE plain IS NULL
  CREATE (start)-[new:TYPE]->(end) SET new = row.properties
  RETURN count(*) AS created
}
RETURN sum(created)
