// By Wikidata id, page id, title, and a redirect from the title. Each statement gets the rows
// that those before it left over. The Wikidata id is read from `id`, as users may edit `wikidata`.
UNWIND $rows AS row
MATCH (new:Wikiweave:Concept {id: row.id})
WHERE NOT row.id CONTAINS ':' AND NOT new:Own
RETURN row.old AS old, elementId(new) AS new;

UNWIND $rows AS row
UNWIND row.pages AS page
MATCH (:Wikiweave:Article {page_id: page.id, wiki: page.wiki})-[:DESCRIBES]->(new:Wikiweave:Concept)
RETURN row.old AS old, elementId(new) AS new;

UNWIND $rows AS row
MATCH (new:Wikiweave:Concept {id: row.id})
RETURN row.old AS old, elementId(new) AS new;

// Through names, since a link target has a title but no article.
UNWIND $rows AS row
UNWIND row.names AS name
MATCH (:Wikiweave:Name {key: name.key})-[:MEANS]->(new:Wikiweave:Concept)
WHERE name.wiki + ':' + name.title IN new.titles AND NOT new:Own
RETURN row.old AS old, elementId(new) AS new;

UNWIND $rows AS row
UNWIND row.names AS name
MATCH (:Wikiweave:Redirect {title: name.title, wiki: name.wiki})-[:REDIRECTS_TO]->
      (:Wikiweave:Article)-[:DESCRIBES]->(new:Wikiweave:Concept)
RETURN row.old AS old, elementId(new) AS new;
