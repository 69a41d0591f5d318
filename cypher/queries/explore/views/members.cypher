MATCH (group:Category|Portal|List {id: $id}) WHERE group:Wikiweave
OPTIONAL MATCH path = (group)-[:IN_CATEGORY|IN_PORTAL|LISTS|SUBCATEGORY_OF|COVERS]-()
RETURN group, path LIMIT 100
