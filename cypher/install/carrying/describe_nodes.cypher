UNWIND $ids AS id
MATCH (n) WHERE elementId(n) = id
EDITS
RETURN id, n:BUILT AS built, labels(n) AS labels, properties(n) AS properties, edited,
       [(n)<-[:DESCRIBES]-(a:BUILT) | {wiki: a.wiki, id: a.page_id}] AS pages
