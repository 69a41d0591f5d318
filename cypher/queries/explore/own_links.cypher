// Neo4j keeps a hub's relationships by type, so this reads none of Wikipedia's links.
MATCH (:Wikiweave:Concept {id: $id})-[link:RELATED_TO]-(:Wikiweave:Own:Concept)
WITH link LIMIT $limit
RETURN collect([startNode(link).id, endNode(link).id])
