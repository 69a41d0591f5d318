UNWIND $ids AS id
MATCH (:Wikiweave:Category {id: id})<-[:IN_CATEGORY]-(member:Wikiweave:Concept)
WITH member, id LIMIT $limit
RETURN collect([member.id, id])
