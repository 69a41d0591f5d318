// With no wiki left, the model waits for the next load.
OPTIONAL MATCH (b:Wikiweave:Build)
WITH coalesce(b.id, '') AS build
MERGE (m:Wikiweave:Model {build: build, method: $model.method})
SET m = $model, m.build = build
