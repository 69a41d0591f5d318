UNWIND $rows AS row
MATCH (new:Wikiweave:Redirect {title: row.title, wiki: row.wiki})
RETURN row.old AS old, elementId(new) AS new;
