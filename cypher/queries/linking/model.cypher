MATCH (m:Wikiweave:Model {build: $build, method: $method})
RETURN m.data
