// What is in a category, or up to three levels under it? This reads every category's name.
MATCH (:Wikiweave:Category {name: 'Cities'})<-[:SUBCATEGORY_OF*0..3]-(category)
WITH DISTINCT category
MATCH (category)<-[:IN_CATEGORY]-(c:Wikiweave:Concept)
RETURN DISTINCT c.name AS concept
ORDER BY concept
