OPTIONAL MATCH (r:Wikiweave:Own:Revision)
RETURN head(COLLECT { MATCH (b:Wikiweave:Build) RETURN b.id }), r.id, r.corrected,
       COUNT { (:Document) }, COUNT { (:Cluster) }
LIMIT 1
