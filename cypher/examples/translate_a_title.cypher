// What is a title, or a redirect's title, in the other wikis?
CALL () {
  MATCH (a:Wikiweave:Article {wiki: 'en', title: 'New York'}) RETURN a
  UNION
  MATCH (:Wikiweave:Redirect {wiki: 'en', title: 'New York'})-[:REDIRECTS_TO]->(a) RETURN a
}
MATCH (a)-[:DESCRIBES]->(c:Wikiweave:Concept)
UNWIND c.titles AS title
RETURN title
