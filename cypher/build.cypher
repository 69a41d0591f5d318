MATCH (build:Wikiweave:Build)
RETURN build.format AS format, build.data AS data
