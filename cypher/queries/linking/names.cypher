// No row comes back once a load has replaced the build, since its numbers then mean other things.
MATCH (:Wikiweave:Build {id: $build})
RETURN COLLECT {
  UNWIND $keys AS key
  MATCH (n:Wikiweave:Name {key: key})
  WHERE NOT n:Own
  RETURN [key, n.language, n.text, n.linked, n.found,
          [(n)-[m:MEANS]->(c) WHERE c.number IS NOT NULL | [c.number, m.count, m.sources]]]
}
