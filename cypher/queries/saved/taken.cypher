MATCH (c:Wikiweave:Cluster) WHERE c.id IN $ids
RETURN collect(c.id)
