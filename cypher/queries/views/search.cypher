MATCH (name:Wikiweave:Name)-[means:MEANS]->(concept:Concept)
WHERE name.key STARTS WITH $key
RETURN name.text, name.language, concept.name, means.count
ORDER BY name.key = $key DESC, means.count DESC LIMIT 25
