// All that a linker's caches depend on, in one round trip.
MATCH (b:Wikiweave:Build)
RETURN b.id AS build,
       COLLECT { MATCH (m:Wikiweave:Model {build: b.id}) RETURN [m.method, m.id] } AS models,
       head(COLLECT { MATCH (r:Wikiweave:Own:Revision) RETURN r.id }) AS revision
