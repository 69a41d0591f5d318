// Who was born in a country or region, or in a place up to three steps inside it?
MATCH (:Wikiweave:Article {wiki: 'en', title: 'United States'})-[:DESCRIBES]->(region)
MATCH (region) (()<-[f:FACT WHERE f.property IN ['country', 'located_in']]-()){0,3} (place)
WITH DISTINCT place
MATCH (place)<-[:FACT {property: 'birth_place'}]-(person:Wikiweave:Concept)
RETURN person.name AS person, person.birth_date AS born, collect(DISTINCT place.name) AS places
ORDER BY born, person
