UNWIND $ids AS id
WITH id WHERE NOT EXISTS { (:Wikiweave:Concept {id: id}) }
RETURN id
