UNWIND $ids AS id
MATCH (n) WHERE elementId(n) = id
WITH id, n, n:BUILT AS built
RETURN id, built, labels(n) AS labels,
       [key IN keys(n) WHERE NOT (built AND n.profile IS NOT NULL AND key IN $packed)
         | [key, n[key]]] AS properties,
       [(n)<-[:DESCRIBES]-(a:BUILT) | {wiki: a.wiki, id: a.page_id}] AS pages
