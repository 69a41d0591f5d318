// The concepts that users have related to one, or that they have related it to.
MATCH (c:Wikiweave:Concept {id: $id})
WITH COLLECT {
  MATCH (c)-[:RELATED_TO]-(other:Wikiweave:Concept)
  WITH DISTINCT other
  RETURN other.id ORDER BY other.name, other.id
} AS found
RETURN size(found) AS total, found[$offset..$offset + $limit]
