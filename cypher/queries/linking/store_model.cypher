MATCH (b:Wikiweave:Build {id: $build})
// Writing to the build first locks it, so two trainings cannot both create the node.
SET b.id = b.id
MERGE (m:Wikiweave:Model {build: $build, method: $method})
SET m.id = $id, m.data = $data
RETURN m.id
