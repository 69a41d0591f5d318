UNWIND $rows AS row
MATCH (new:Wikiweave:Article {page_id: row.page_id, wiki: row.wiki})
RETURN row.old AS old, elementId(new) AS new;

UNWIND $rows AS row
MATCH (new:Wikiweave:Article {title: row.title, wiki: row.wiki})
RETURN row.old AS old, elementId(new) AS new;
