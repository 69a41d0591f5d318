// The concepts that have each title in some wiki, or that a redirect of that title leads to.
UNWIND $titles AS asked
CALL (asked) {
  MATCH (name:Wikiweave:Name {key: asked.key})-[means:MEANS]->(concept:Concept)
  UNWIND coalesce(concept.titles, []) AS full
  WITH concept, full, split(full, ':')[0] AS wiki
  WHERE full = wiki + ':' + asked.title
  RETURN wiki, concept, false AS redirected
  UNION
  MATCH (redirect:Wikiweave:Redirect {title: asked.title})-[:REDIRECTS_TO]->()-[:DESCRIBES]->(concept)
  RETURN redirect.wiki AS wiki, concept, true AS redirected
  UNION
  // A redirect to a concept without an article survives only as a name.
  MATCH (name:Wikiweave:Name {key: asked.key})-[means:MEANS]->(concept:Concept)
  WHERE name.text = asked.title AND 'redirect' IN means.sources
    AND NOT EXISTS { (concept)<-[:DESCRIBES]-() }
  RETURN name.language AS wiki, concept, true AS redirected
}
RETURN collect([asked.title, redirected, wiki, concept.id]) AS found
