// A concept's most used names in each language, with the links of each name in all.
MATCH (c:Wikiweave:Concept {id: $id})<-[m:MEANS]-(n:Wikiweave:Name)
WHERE n.language IN $languages OR n:Own
WITH n, m ORDER BY m.count DESC, n.text
WITH n.language AS language, collect([n, m])[..$limit] AS pairs
UNWIND pairs AS pair
WITH language, pair[0] AS n, pair[1] AS m
RETURN collect([n.text, language, coalesce(m.count, 0), coalesce(m.sources, []),
                reduce(links = 0, count IN [(n)-[any:MEANS]->() | any.count] | links + coalesce(count, 0))])
