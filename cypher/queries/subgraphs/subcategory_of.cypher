UNWIND $ids AS id
MATCH (:Wikiweave:Category {id: id})<-[:SUBCATEGORY_OF]-(child:Wikiweave:Category)
WITH child, id LIMIT $limit
RETURN collect([child.id, id])
