MATCH (name:Wikiweave:Name) WHERE name.key STARTS WITH $key
WITH name ORDER BY name.key LIMIT 1000
MATCH (name)-[means:MEANS]->(concept:Concept)
RETURN name.text, name.language, concept.name, means.count
ORDER BY name.key = $key DESC, means.count DESC LIMIT 25
